// Has a model write the open text and the next ones in the queue, so that its suggestion is there when a text opens.
#pragma once

#include "actions/correcting/ask_model.h"
#include "desk/queue_model.h"
#include "desk/sitting.h"

namespace verbena {

class ModelHelper : public QObject {
    Q_OBJECT

public:
    ModelHelper(Document& document, const Sitting& sitting, const QueueModel& queue, QObject* parent);

    /// Empty while no model is asked.
    const std::string& model() const { return model_; }
    void set_model(std::string model, ModelInput input = ModelInput::automatic);

    std::optional<Suggestion> suggestion_for(const DeskText& text) const;

Q_SIGNALS:
    /// Another model is asked, or it has answered.
    void changed();

private:
    /// The text, and the English that it had then.
    using Question = std::pair<TextKey, std::string>;

    static Question question_of(const DeskText& text) { return {text.key, std::string(text.english())}; }
    std::vector<DeskText> unanswered(std::size_t look_ahead) const;
    void ask();

    Document* document_;
    const Sitting* sitting_;
    const QueueModel* queue_;
    std::string model_;
    ModelInput input_ = ModelInput::automatic;
    std::map<Question, Suggestion> answers_;
    QPointer<Task> task_;
};

} // namespace verbena
