// The Train page: picks and edits a recipe, starts and watches runs, and runs experiments.
#pragma once

#include "controls/page.h"
#include "document/document.h"

namespace verbena {

class TrainingForm;

class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(Document& document, QWidget* parent = nullptr);

    bool is_ready() const override;

private:
    QWidget* make_training_view(Document& document);

    TrainingForm* form_ = nullptr;
};

} // namespace verbena
