// Asks which table to export and in which format, and shows what it will hold.
#pragma once

#include "comparing/exporting/export_job.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace verbena {

class TableDialog : public QDialog {
    Q_OBJECT

public:
    /// `first` is what it offers at first; without a table, the whole report.
    TableDialog(const Standings& standings, ExportOrder first, QWidget* parent);
    ~TableDialog() override;
    Q_DISABLE_COPY_MOVE(TableDialog)

    /// Asks for the file, and stays open if none is chosen.
    void accept() override;

private:
    void list_choices();
    QLayout* make_form();
    ExportOrder order() const;
    TableFormat format() const;
    QString file_name() const;
    void preview();
    void show_preview(const QString& text, bool is_sound);
    void cancel_preview();

    const Standings* standings_;
    ExportOrder first_;
    /// By item of `table_`.
    std::vector<std::optional<TableChoice>> choices_;
    QComboBox* table_;
    QComboBox* format_;
    QComboBox* marks_;
    QPlainTextEdit* preview_;
    QPlainTextEdit* command_;
    QPushButton* save_ = nullptr;
    QPushButton* copy_ = nullptr;
    /// What Copy gives.
    QString text_;
    QPointer<Task> task_;
};

} // namespace verbena
