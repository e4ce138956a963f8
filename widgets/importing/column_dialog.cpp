#include "importing/column_dialog.h"

#include "controls/labels.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "corpus/statistics.h"
#include "document/qt_text.h"
#include "importing/hint_choosers.h"
#include "style/tab_order.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>

#include <limits>
#include <utility>

namespace verbena {
namespace {

constexpr std::size_t column_role_row = 0;
constexpr std::size_t column_language_row = 1;

/// In the order of `ColumnRole`.
QStringList column_role_names() {
    return {ColumnDialog::tr("Ignore"),     ColumnDialog::tr("Entry key"),    ColumnDialog::tr("eid"),
            ColumnDialog::tr("Category"),   ColumnDialog::tr("Size"),         ColumnDialog::tr("Shape"),
            ColumnDialog::tr("Shape type"), ColumnDialog::tr("Set"),          ColumnDialog::tr("Seen or unseen"),
            ColumnDialog::tr("Triples"),    ColumnDialog::tr("Subject"),      ColumnDialog::tr("Predicate"),
            ColumnDialog::tr("Object"),     ColumnDialog::tr("Text"),         ColumnDialog::tr("Language"),
            ColumnDialog::tr("lid"),        ColumnDialog::tr("Comment"),      ColumnDialog::tr("Stale"),
            ColumnDialog::tr("Layer"),      ColumnDialog::tr("Source's lid"), ColumnDialog::tr("Corrects"),
            ColumnDialog::tr("Rejected")};
}

QString table_yield(const Corpus& entries) {
    QStringList parts{entries_text(entries.size())};
    for (const auto& [language, count] : count_corpus(entries).texts) {
        parts.append(ColumnDialog::tr("texts in %1: %2").arg(language_text(language), count_text(count)));
    }
    return parts.join(u" · ");
}

} // namespace

ColumnDialog::ColumnDialog(fs::path file, ReadHints hints, Tasks& tasks, QWidget* parent)
    : QDialog(parent),
      file_(std::move(file)),
      hints_(std::move(hints)),
      tasks_(&tasks),
      sheet_(named(new QComboBox, "table_sheet", tr("Sheet"))),
      first_line_(named(new QSpinBox, "table_first_line", tr("First row of entries"))),
      grid_(named(new TextTable({}), "table_preview", tr("The table's first rows"))),
      outcome_(plain_paragraph(tr("Reading the table…"))),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setObjectName("column_dialog");
    setWindowTitle(tr("Columns of %1").arg(path_text(file_.filename())));
    resize(1120, 560);
    outcome_->setObjectName("table_outcome");
    grid_->setSelectionMode(QAbstractItemView::NoSelection);
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 18);
    named(buttons_->button(QDialogButtonBox::Ok), "table_accept", tr("Use these columns"))
        ->setProperty("primary", true);
    buttons_->button(QDialogButtonBox::Ok)->setText(tr("Use these columns"));

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(plain_paragraph(tr("Say what each column holds. An entry needs a column of triples, or one each "
                                         "for the subject, the predicate and the object.")));
    column->addLayout(make_choices());
    column->addWidget(grid_, 1);
    column->addWidget(outcome_);
    column->addWidget(buttons_);

    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    ask_for_preview(Grid::renew);
}

QLayout* ColumnDialog::make_choices() {
    QComboBox* subset = subset_box(hints_.subset, [this](std::optional<Subset> chosen) { hints_.subset = chosen; });
    first_line_->setRange(1, std::numeric_limits<int>::max());
    first_line_->setKeyboardTracking(false);
    sheet_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    sheet_->hide();

    auto* row = new QHBoxLayout;
    row->addWidget(sheet_);
    row->addWidget(plain_label(tr("Entries start in row"), TextRole::muted));
    row->addWidget(first_line_);
    row->addSpacing(12);
    row->addWidget(plain_label(tr("Set"), TextRole::muted));
    row->addWidget(named(subset, "table_subset", tr("Train, dev or test")));
    row->addSpacing(12);
    row->addWidget(plain_label(tr("Layer"), TextRole::muted));
    row->addWidget(layer_box(hints_.layer, [this](std::string typed) { hints_.layer = std::move(typed); }));
    row->addStretch();

    connect(sheet_, &QComboBox::activated, this, [this](int index) {
        hints_.sheet = index > 0 ? std::optional(sheet_->currentText().toStdString()) : std::nullopt;
        hints_.columns.reset();
        hints_.first_line.reset();
        ask_for_preview(Grid::renew);
    });
    connect(first_line_, &QSpinBox::valueChanged, this, [this](int line) {
        hints_.first_line = static_cast<std::uint64_t>(line);
        ask_for_preview(Grid::renew);
    });
    return row;
}

void ColumnDialog::ask_for_preview(Grid grid) {
    if (!task_.isNull()) {
        task_->cancel();
    }
    grid_is_outdated_ = grid_is_outdated_ || grid == Grid::renew;
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
    const auto read = [file = file_, hints = hints_](const Monitor& /*monitor*/) { return preview_table(file, hints); };
    task_ = tasks_->start({}, this, read, [this](const TablePreview& preview) {
        if (std::exchange(grid_is_outdated_, false)) {
            show_grid(preview);
        }
        show_outcome(preview);
    });
    connect(task_, &Task::failed, this, [this](const QString& reason) {
        outcome_->setText(reason);
        set_text_role(*outcome_, TextRole::error);
    });
}

void ColumnDialog::show_grid(const TablePreview& preview) {
    sheet_->clear();
    sheet_->addItem(tr("Every sheet with triples"));
    for (const std::string& sheet : preview.sheets) {
        sheet_->addItem(to_qt(sheet));
    }
    sheet_->setCurrentIndex(hints_.sheet ? sheet_->findText(to_qt(*hints_.sheet)) : 0);
    sheet_->setVisible(preview.sheets.size() > 1);
    const QSignalBlocker blocker(first_line_);
    first_line_->setValue(static_cast<int>(hints_.first_line.value_or(preview.hints.first_line.value_or(1))));

    columns_ = preview.hints.columns.value_or(Columns());
    std::vector<TextColumn> headings;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const QString heading = column < preview.headings.size() ? to_qt(preview.headings[column]) : QString();
        const bool is_wide = columns_[column].role == ColumnRole::text || columns_[column].role == ColumnRole::triples;
        headings.push_back(
            {.title = heading.isEmpty() ? tr("Column %1").arg(column + 1) : heading, .width = is_wide ? 32 : 18});
    }
    QList<QStringList> rows(column_language_row + 1);
    for (const SheetRow& row : preview.rows) {
        QStringList& cells = rows.emplace_back();
        for (const std::string& cell : row.cells) {
            cells.append(to_qt(cell).replace(u'\n', u'↵'));
        }
    }
    grid_->set_columns(std::move(headings));
    grid_->set_rows(std::move(rows));
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        add_choosers(column);
    }
}

void ColumnDialog::add_choosers(std::size_t column) {
    const Column& held = columns_[column];
    const QString number = QString::number(column + 1);
    QComboBox* language = language_box(held.language.empty() ? std::nullopt : std::optional(held.language),
                                       tr("Language"), [this, column](const std::optional<std::string>& chosen) {
                                           columns_[column].language = chosen.value_or("");
                                           use_columns();
                                       });
    language->setEnabled(held.role == ColumnRole::text);
    auto* role = named(new QComboBox, "column_role_" + number, tr("What column %1 holds").arg(number));
    role->addItems(column_role_names());
    role->setMaxVisibleItems(role->count());
    role->setCurrentIndex(static_cast<int>(held.role));
    connect(role, &QComboBox::currentIndexChanged, this, [this, column, language](int index) {
        columns_[column].role = static_cast<ColumnRole>(index);
        language->setEnabled(columns_[column].role == ColumnRole::text);
        use_columns();
    });
    grid_->put_widget(column_role_row, column, role);
    grid_->put_widget(column_language_row, column,
                      named(language, "column_language_" + number, tr("Language of column %1").arg(number)));
}

void ColumnDialog::use_columns() {
    hints_.columns = columns_;
    ask_for_preview(Grid::keep);
}

void ColumnDialog::show_outcome(const TablePreview& preview) {
    entry_count_ = preview.entries.size();
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(!preview.problem);
    if (preview.problem) {
        outcome_->setText(to_qt(*preview.problem));
        set_text_role(*outcome_, TextRole::error);
        return;
    }
    QString outcome = table_yield(preview.entries);
    if (preview.sheets.size() > 1) {
        outcome = tr("Sheet “%1”: %2").arg(to_qt(preview.hints.sheet.value_or("")), outcome);
    }
    if (!preview.warnings.empty()) {
        outcome += u'\n' + to_qt(preview.warnings.front());
    }
    outcome_->setText(outcome);
    set_text_role(*outcome_, preview.warnings.empty() ? TextRole::body : TextRole::warning);
}

bool ColumnDialog::focusNextPrevChild(bool is_forward) {
    return focus_next_in_layout(*this, is_forward);
}

} // namespace verbena
