// Sets up a new run and starts it.
#pragma once

#include "actions/modelling/train.h"
#include "document/document.h"

#include <QWidget>

class QPlainTextEdit;

namespace verbena {

class FineSettings;
class LengthChooser;
class ModelChooser;
class TaskView;
class TrainingData;

class TrainingForm : public QWidget {
    Q_OBJECT

public:
    /// The form's actions become `page`'s.
    TrainingForm(Document& document, QWidget& page);

    bool is_busy() const;

Q_SIGNALS:
    void started(const verbena::RunFolder& run);

private:
    QWidget* make_fields();
    QWidget* make_command_view();
    /// All but the data.
    TrainRequest request() const;
    void follow_model();
    void show_state();
    void start();

    Document* document_;
    QAction* start_;
    QAction* copy_command_;
    ModelChooser* model_;
    TrainingData* data_;
    LengthChooser* length_;
    FineSettings* settings_;
    QPlainTextEdit* command_;
    TaskView* task_view_;
};

} // namespace verbena
