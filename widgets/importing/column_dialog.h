// Shows the first rows of a table, lets the user say what each column holds, and tells what reading it would give.
#pragma once

#include "document/tasks.h"
#include "readers/table_corpus.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QSpinBox;

namespace verbena {

class TextTable;

class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(fs::path file, ReadHints hints, Tasks& tasks, QWidget* parent);

    /// Holds only what the user chose, so that the other sheets of a workbook keep their own layout.
    const ReadHints& hints() const { return hints_; }
    std::size_t entry_count() const { return entry_count_; }

protected:
    bool focusNextPrevChild(bool is_forward) override;

private:
    /// The grid stays while the user works in it.
    enum class Grid : std::uint8_t { keep, renew };

    QLayout* make_choices();
    void ask_for_preview(Grid grid);
    void show_grid(const TablePreview& preview);
    void add_choosers(std::size_t column);
    void show_outcome(const TablePreview& preview);
    void use_columns();

    fs::path file_;
    ReadHints hints_;
    Tasks* tasks_;
    QPointer<Task> task_;
    bool grid_is_outdated_ = true;
    Columns columns_;
    std::size_t entry_count_ = 0;
    QComboBox* sheet_;
    QSpinBox* first_line_;
    TextTable* grid_;
    QLabel* outcome_;
    QDialogButtonBox* buttons_;
};

} // namespace verbena
