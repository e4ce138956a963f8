// A model that stays loaded for the Learn page, and the prompt that it is given.
#pragma once

#include "actions/inside/model_session.h"
#include "document/document.h"

#include <QPointer>

namespace verbena {

class ModelSlot : public QObject {
    Q_OBJECT

public:
    /// A model is `idle` until a view needs it.
    enum class State : std::uint8_t { empty, idle, loading, ready, failed };

    ModelSlot(Document& document, QObject* parent);
    ~ModelSlot() override;
    Q_DISABLE_COPY_MOVE(ModelSlot)

    /// Lets go of the model that is loaded, even if `model` names it again. An empty name leaves the slot empty.
    void set_model(const std::string& model);
    /// Empty for the prompt that the model was trained with.
    void set_prompt_name(const std::string& name);
    void load();
    void cancel_loading();
    void forget_failure();

    State state() const { return state_; }
    /// How far the loading has come, or why it failed.
    const QString& news() const { return news_; }
    std::string model() const;
    /// The model's short name, with the prompt's if one was chosen.
    QString title() const;

    /// These three need a model that is ready.
    const std::shared_ptr<ModelSession>& session() const { return session_; }
    const ModelHabits& habits() const { return habits_; }
    /// What the model did not learn comes from the document. Throws if the prompt's template has a mistake.
    Question question_about(Entry entry) const;
    /// The model's own, or else the document's.
    const std::string& language() const;

Q_SIGNALS:
    void changed();
    void progressed();

private:
    void enter(State state, const QString& news = {});
    void drop_task();

    Document* document_;
    std::shared_ptr<ModelSession> session_;
    ModelHabits habits_;
    std::string prompt_name_;
    State state_ = State::empty;
    QString news_;
    QPointer<Task> loading_;
};

} // namespace verbena
