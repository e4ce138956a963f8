// The one confirmation of a set of files: what each is taken for, and in which language.
#pragma once

#include "actions/corpora/import_plan.h"
#include "document/tasks.h"

#include <QDialog>

class QLabel;

namespace verbena {

class TextTable;

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `failure` says why the plan did not work at the last try, if there was one.
    ImportDialog(ImportPlan plan, const QString& failure, Tasks& tasks, QWidget* parent);

    const ImportPlan& plan() const { return plan_; }

private:
    void list_files();
    void add_choosers(std::size_t row);
    void choose_columns(std::size_t row);
    void show_state();

    ImportPlan plan_;
    Tasks* tasks_;
    TextTable* files_;
    QLabel* notes_;
    QLabel* obstacle_;
    QPushButton* accept_ = nullptr;
};

/// Asks without waiting for the answer. A table on its own goes straight to its columns.
void confirm_import(const ImportPlan& plan, const QString& failure, Tasks& tasks, QWidget& window,
                    const std::function<void(const ImportPlan&)>& carry_out);

} // namespace verbena
