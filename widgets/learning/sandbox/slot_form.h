// Chooses a slot's model and prompt. Until the user names a model, it takes one of the project's newest runs.
#pragma once

#include "learning/sandbox/model_slot.h"

#include <QWidget>

class QComboBox;

namespace verbena {

class ModelChooser;

class SlotForm : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QStringList scratch READ scratch WRITE take_scratch)

public:
    /// The first form takes the newest run in the document's language. The second takes the run before that, or else
    /// the rule-based baseline.
    enum class Place : std::uint8_t { first, second };

    SlotForm(Document& document, ModelSlot& slot, Place place);

private:
    QStringList scratch() const;
    void take_scratch(const QStringList& kept);
    void suggest_model();
    void take_choice();
    void follow_ended_run(std::size_t index);
    void list_prompts();

    Document* document_;
    ModelSlot* slot_;
    Place place_;
    ModelChooser* model_;
    QComboBox* prompt_;
    QString suggested_;
};

} // namespace verbena
