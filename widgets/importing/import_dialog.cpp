#include "importing/import_dialog.h"

#include "controls/labels.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "importing/column_dialog.h"
#include "importing/hint_choosers.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

#include <algorithm>

namespace verbena {
namespace {

enum PlanColumn : std::uint8_t { plan_file, plan_role, plan_language, plan_subset, plan_contents, plan_columns };

/// With its folder, since the files of several languages often have one name.
QString planned_name(const PlannedFile& file) {
    const fs::path path = file.path.has_filename() ? file.path : file.path.parent_path();
    return path_text(path.parent_path().filename() / path.filename());
}

QString planned_notes(const PlannedFile& file) {
    constexpr std::size_t most_notes = 3;
    QStringList notes;
    for (const Message& note : std::span(file.notes).first(std::min(file.notes.size(), most_notes))) {
        notes.append(to_qt(note));
    }
    return notes.join(u'\n');
}

QString planned_contents(const PlannedFile& file) {
    QStringList parts;
    if (file.role == FileRole::corpus || file.role == FileRole::labels) {
        parts.append(entries_text(file.count));
    } else if (file.role != FileRole::ignored) {
        parts.append(ImportDialog::tr("%n line(s)", nullptr, static_cast<int>(file.count)));
    }
    std::ranges::transform(file.languages, std::back_inserter(parts), language_text);
    if (!file.notes.empty()) {
        parts.append(to_qt(file.notes.front()));
    }
    return parts.join(u" · ");
}

bool lacks_language(const PlannedFile& file) {
    return (file.role == FileRole::references || file.role == FileRole::outputs) && !file.hints.language;
}

bool is_left_out(const PlannedFile& file) {
    return file.role == FileRole::ignored;
}

} // namespace

ImportDialog::ImportDialog(ImportPlan plan, const QString& failure, Tasks& tasks, QWidget* parent)
    : QDialog(parent),
      plan_(std::move(plan)),
      tasks_(&tasks),
      files_(named(new TextTable({{.title = tr("File")},
                                  {.title = tr("Taken for"), .width = 20},
                                  {.title = tr("Language"), .width = 17},
                                  {.title = tr("Set"), .width = 15},
                                  {.title = tr("Holds")},
                                  {.width = 13}}),
                   "import_files", tr("Files"))),
      notes_(plain_paragraph(failure, TextRole::error)),
      obstacle_(new ElidedLabel({}, TextRole::warning)) {
    setObjectName("import_dialog");
    setWindowTitle(tr("Import files"));
    resize(1040, 520);
    notes_->setObjectName("import_notes");
    obstacle_->setObjectName("import_obstacle");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = named(buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole), "import_accept", tr("Import"));
    accept_->setProperty("primary", true);
    accept_->setDefault(true);

    files_->setSelectionMode(QAbstractItemView::SingleSelection);
    files_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 18);
    files_->setColumnHidden(plan_columns, std::ranges::none_of(plan_.files, &PlannedFile::is_table));
    list_files();

    auto* foot = new QHBoxLayout;
    foot->addWidget(plain_label(tr("Layer for the texts"), TextRole::muted));
    foot->addWidget(
        layer_box(plan_.files.empty() ? "" : plan_.files.front().hints.layer, [this](const std::string& typed) {
            for (PlannedFile& file : plan_.files) {
                file.hints.layer = typed;
            }
        }));
    foot->addWidget(obstacle_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(plain_paragraph(tr("Check what each file is taken for. References and outputs are matched to "
                                         "the entries line by line. Your files stay as they are.")));
    column->addWidget(files_, 1);
    column->addWidget(notes_);
    column->addLayout(foot);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(files_, &TextTable::row_chosen, this, [this, failure](std::size_t row) {
        const QString notes = planned_notes(plan_.files.at(row));
        notes_->setText(notes.isEmpty() ? failure : notes);
        set_text_role(*notes_, notes.isEmpty() ? TextRole::error : TextRole::warning);
    });
    // Why a file is left out should not wait to be found.
    const auto left_out = std::ranges::find_if(plan_.files, is_left_out);
    if (left_out != plan_.files.end() && failure.isEmpty()) {
        files_->selectRow(static_cast<int>(left_out - plan_.files.begin()));
    }
    show_state();
}

void ImportDialog::list_files() {
    QList<QStringList> rows;
    for (const PlannedFile& file : plan_.files) {
        rows.append({planned_name(file), {}, {}, {}, planned_contents(file)});
    }
    files_->set_rows(std::move(rows));
    for (std::size_t row = 0; row < plan_.files.size(); ++row) {
        add_choosers(row);
    }
}

void ImportDialog::add_choosers(std::size_t row) {
    PlannedFile& file = plan_.files[row];
    const QString number = QString::number(row + 1);
    const QString name = planned_name(file);

    auto* role = named(new QComboBox, "file_role_" + number, tr("What %1 is").arg(name));
    role->addItems({tr("Nothing: ignore"), tr("Corpus"), tr("Seen and unseen"), tr("References"), tr("Outputs")});
    role->setCurrentIndex(static_cast<int>(file.role));
    QComboBox* language =
        language_box(file.hints.language, tr("Not set"), [this, &file](std::optional<std::string> chosen) {
            file.hints.language = std::move(chosen);
            show_state();
        });
    QComboBox* subset =
        subset_box(file.hints.subset, [&file](std::optional<Subset> chosen) { file.hints.subset = chosen; });
    files_->put_widget(row, plan_role, role);
    files_->put_widget(row, plan_language, named(language, "file_language_" + number, tr("Language of %1").arg(name)));
    files_->put_widget(row, plan_subset, named(subset, "file_subset_" + number, tr("Set of %1").arg(name)));
    if (file.is_table) {
        auto* columns = named(new QPushButton(tr("Columns…")), "file_columns_" + number, tr("Columns of %1").arg(name));
        columns->setAutoDefault(false);
        files_->put_widget(row, plan_columns, columns);
        connect(columns, &QPushButton::clicked, this, [this, row] { choose_columns(row); });
    }

    const auto follow_role = [this, &file, role, language, subset] {
        file.role = static_cast<FileRole>(role->currentIndex());
        language->setEnabled(file.role != FileRole::ignored && file.role != FileRole::labels);
        subset->setEnabled(file.role == FileRole::corpus);
        show_state();
    };
    connect(role, &QComboBox::currentIndexChanged, this, follow_role);
    follow_role();
}

void ImportDialog::choose_columns(std::size_t row) {
    PlannedFile& file = plan_.files[row];
    auto* dialog = new ColumnDialog(file.path, file.hints, *tasks_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, &file, dialog] {
        file.hints = dialog->hints();
        file.role = FileRole::corpus;
        file.count = dialog->entry_count();
        file.languages.clear();
        file.notes.clear();
        notes_->clear();
        list_files();
    });
    dialog->open();
}

void ImportDialog::show_state() {
    QString obstacle;
    if (const auto file = std::ranges::find_if(plan_.files, lacks_language); file != plan_.files.end()) {
        obstacle = tr("Choose the language of %1.").arg(planned_name(*file));
    } else if (std::ranges::all_of(plan_.files, is_left_out)) {
        obstacle = tr("All files are ignored.");
    }
    obstacle_->setText(obstacle);
    accept_->setEnabled(obstacle.isEmpty());
}

void confirm_import(const ImportPlan& plan, const QString& failure, Tasks& tasks, QWidget& window,
                    const std::function<void(const ImportPlan&)>& carry_out) {
    QDialog* question = nullptr;
    if (plan.files.size() == 1 && plan.files.front().is_table && failure.isEmpty()) {
        const PlannedFile& table = plan.files.front();
        auto* dialog = new ColumnDialog(table.path, table.hints, tasks, &window);
        QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, chosen = table, carry_out]() mutable {
            chosen.role = FileRole::corpus;
            chosen.hints = dialog->hints();
            carry_out({.files = {chosen}});
        });
        question = dialog;
    } else {
        auto* dialog = new ImportDialog(plan, failure, tasks, &window);
        QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, carry_out] { carry_out(dialog->plan()); });
        question = dialog;
    }
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->open();
}

} // namespace verbena
