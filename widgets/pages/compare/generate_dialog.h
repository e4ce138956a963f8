// Asks what to generate, and with which model.
#pragma once

#include "document/new_systems.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace verbena {

class ModelChooser;

class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    explicit GenerateDialog(Document& document, QWidget* parent = nullptr);

    GenerationOrder order() const;

private:
    void list_strategies(const SplitSettings& split);
    void set_up_decoding();
    bool uses_rules() const;
    void show_commands();

    Document* document_;
    ModelChooser* model_;
    QComboBox* subset_;
    QComboBox* strategies_;
    QSpinBox* beams_;
    QDoubleSpinBox* penalty_;
    QLabel* commands_;
    QPointer<Task> commands_task_;
};

} // namespace verbena
