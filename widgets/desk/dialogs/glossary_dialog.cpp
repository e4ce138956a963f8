#include "desk/dialogs/glossary_dialog.h"

#include "actions/correcting/glossary_edits.h"
#include "controls/buttons.h"
#include "controls/dialogs.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "reports/table_formats.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace verbena {

GlossaryDialog::GlossaryDialog(Document& document, const QStringList& names, const QString& translation,
                               QWidget* parent)
    : QDialog(parent),
      document_(&document),
      language_(document.language()),
      english_(named(new QComboBox, "term_english", tr("The English words"))),
      translation_(named(new QLineEdit(translation), "term_translation", tr("Their translation"))),
      note_(named(new QLineEdit, "term_note", tr("A note for colleagues"))),
      table_(
          named(new TextTable({{.title = tr("English")}, {.title = language_text(language_)}, {.title = tr("Note")}}),
                "glossary_terms", tr("The glossary's terms"))) {
    english_->setEditable(true);
    english_->setInsertPolicy(QComboBox::NoInsert);
    english_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // A completion would take Enter for itself.
    english_->setCompleter(nullptr);
    english_->addItems(names);
    english_->setToolTip(tr("Up and Down go through the names of this entry."));

    auto* form = new QFormLayout;
    form->addRow(tr("&English"), english_);
    form->addRow(tr("&Translation"), translation_);
    form->addRow(tr("&Note"), note_);
    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(make_list(), 1);
    QPushButton* add = lay_out_dialog(*this,
                                      {.id = "glossary_dialog",
                                       .title = tr("Glossary: %1").arg(language_text(language_)),
                                       .verb = tr("Store the term")},
                                      column);
    resize(760, 480);

    const auto follow_form = [this, add] {
        add->setEnabled(!english_->currentText().trimmed().isEmpty() && !translation_->text().trimmed().isEmpty());
    };
    follow_form();
    connect(english_, &QComboBox::currentTextChanged, this, follow_form);
    connect(translation_, &QLineEdit::textChanged, this, follow_form);
    connect(&document, &Document::changed, this, &GlossaryDialog::show_terms);
    show_terms();
    english_->setFocus();
    english_->lineEdit()->selectAll();
}

QWidget* GlossaryDialog::make_list() {
    const auto tool = [this](const ActionSpec& spec, void (GlossaryDialog::*run)()) {
        QAction* action = add_action(*table_, spec);
        connect(action, &QAction::triggered, this, run);
        return tool_button(action, Qt::ToolButtonTextBesideIcon);
    };
    connect(table_, &TextTable::row_chosen, this, [this](std::size_t row) {
        // A table makes its first row current merely on getting the focus.
        if (table_->selectionModel()->hasSelection()) {
            edit_term(row);
        }
    });
    connect(table_, &TextTable::clicked, this,
            [this](const QModelIndex& index) { edit_term(static_cast<std::size_t>(index.row())); });
    return titled_section(
        tr("Terms"), table_,
        {tool({.id = "glossary.remove", .text = tr("&Remove"), .icon = "trash"}, &GlossaryDialog::remove_term),
         tool({.id = "glossary.import", .text = tr("&Import…"), .icon = "import"}, &GlossaryDialog::import_terms),
         tool({.id = "glossary.export", .text = tr("E&xport…"), .icon = "export"}, &GlossaryDialog::export_terms)});
}

void GlossaryDialog::show_terms() {
    terms_ = glossary_of(document_->project(), language_).terms();
    table_->set_rows(terms_.size(), [terms = terms_](std::size_t row) {
        return QStringList{to_qt(terms[row].english), to_qt(terms[row].translation), to_qt(terms[row].note)};
    });
}

void GlossaryDialog::edit_term(std::size_t row) {
    const GlossaryTerm& term = terms_.at(row);
    english_->setCurrentText(to_qt(term.english));
    translation_->setText(to_qt(term.translation));
    note_->setText(to_qt(term.note));
}

void GlossaryDialog::accept() {
    const GlossaryTerm term{.english = english_->currentText().toStdString(),
                            .translation = translation_->text().toStdString(),
                            .note = note_->text().toStdString()};
    if (apply_edit(*document_, [&](const Project& /*project*/) { return add_to_glossary(language_, term); })) {
        QDialog::accept();
    }
}

void GlossaryDialog::remove_term() {
    if (const std::optional<std::size_t> row = table_->current_row()) {
        apply_edit(*document_, [&](const Project& project) {
            return remove_from_glossary(project, language_, terms_.at(*row).english);
        });
    }
}

void GlossaryDialog::import_terms() {
    const std::vector<fs::path> files =
        remembered(QFileDialog::getOpenFileNames(this, tr("Import a glossary"), last_folder(),
                                                 tr("Tables and JSON (*.csv *.tsv *.xlsx *.json);;All files (*)")));
    const Monitor monitor{.on_warning = [this](const Message& warning) {
        Q_EMIT document_->announced(to_qt(warning), Severity::warning);
    }};
    if (!files.empty()) {
        apply_edit(*document_,
                   [&](const Project& project) { return import_glossary(project, language_, files, monitor); });
    }
}

void GlossaryDialog::export_terms() {
    const QString name = QStringLiteral("%1/glossary-%2.csv").arg(last_folder(), to_qt(language_));
    for (const fs::path& file : remembered(
             {QFileDialog::getSaveFileName(this, tr("Export the glossary"), name, tr("Tables (*.csv *.xlsx)"))})) {
        try {
            export_tables(std::array{glossary_table(glossary_of(document_->project(), language_))}, file,
                          Overwrite::replace);
            Q_EMIT document_->announced(tr("The glossary is in %1.").arg(path_text(file)), Severity::news);
        } catch (const std::exception& exception) {
            document_->announce_error(to_qt(message_of(exception)));
        }
    }
}

} // namespace verbena
