// Sets up an experiment's grid, and remembers it between starts of the window.
#pragma once

#include "actions/recipes/orders.h"
#include "document/document.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QSpinBox;

namespace verbena {

class SettingField;

class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(Document& document, QWidget* parent = nullptr);

    /// Throws if a setting is wrong.
    ExperimentOrder order() const;

Q_SIGNALS:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_settings();
    void list_choices();
    void restore();
    void remember();

    Document* document_;
    QListWidget* recipes_;
    QListWidget* languages_;
    QListWidget* splits_;
    QSpinBox* seeds_;
    std::vector<SettingField*> fields_;
    QLineEdit* other_settings_;
};

} // namespace verbena
