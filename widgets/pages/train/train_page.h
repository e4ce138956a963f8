// The Train page: sets up a run, and watches the project's runs.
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
    TrainingForm* form_;
};

} // namespace verbena
