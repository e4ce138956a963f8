#include "pages/prompts/dictionary_pane.h"

#include "actions/prompting/dictionary_files.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "pages/prompts/dictionary_table.h"
#include "pages/prompts/fill_dialog.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>

#include <algorithm>

namespace verbena {

DictionaryPane::DictionaryPane(Document& document)
    : BackgroundView(document.tasks()),
      document_(&document),
      model_(new DictionaryModel(document, this)),
      filter_(new DictionaryFilter(*model_)),
      table_(named(new DictionaryTable(document, *model_, *filter_), "dictionary", tr("Terms and their translations"))),
      search_(named(new QLineEdit, "dictionary_search", tr("Search the dictionary"))),
      state_(named(new QComboBox, "dictionary_state", tr("Which terms to show"))),
      summary_(named(new ElidedLabel({}, TextRole::muted), "dictionary_summary", tr("How much is translated"))),
      fill_(add_action(*this, {.id = "dictionary.fill", .text = tr("Fill with a model…"), .icon = "generate"})) {
    QAction* import_action = add_action(
        *this, {.id = "dictionary.import", .text = tr("Import a dictionary…"), .icon = "import", .menu = MenuId::file});
    QAction* export_action = add_action(
        *this,
        {.id = "dictionary.export", .text = tr("Export the dictionary…"), .icon = "export", .menu = MenuId::file});
    const QAction* paste_action = add_action(
        *table_, {.id = "dictionary.paste", .text = tr("Paste translations from a spreadsheet"), .menu = MenuId::edit});
    addActions(table_->actions());
    import_action->setIconText(tr("Import…"));
    export_action->setIconText(tr("Export…"));
    search_->setPlaceholderText(tr("Search terms and translations"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themed_icon("search"), QLineEdit::LeadingPosition);
    state_->addItems({tr("All terms"), tr("Missing only"), tr("Filled by a model")});

    auto* tools = new QHBoxLayout;
    tools->addWidget(search_, 1);
    tools->addWidget(state_);
    tools->addSpacing(8);
    tools->addWidget(tool_button(import_action, Qt::ToolButtonTextBesideIcon));
    tools->addWidget(tool_button(export_action, Qt::ToolButtonTextBesideIcon));
    tools->addWidget(push_button(fill_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(table_, 1);
    column->addWidget(summary_);

    connect(search_, &QLineEdit::textChanged, this, &DictionaryPane::apply_filter);
    connect(state_, &QComboBox::currentIndexChanged, this, &DictionaryPane::apply_filter);
    connect(model_, &DictionaryModel::rows_changed, this, &DictionaryPane::show_summary);
    connect(import_action, &QAction::triggered, this, &DictionaryPane::ask_for_import);
    connect(export_action, &QAction::triggered, this, &DictionaryPane::ask_for_export);
    connect(paste_action, &QAction::triggered, this, &DictionaryPane::paste);
    connect(table_, &DictionaryTable::paste_requested, this, &DictionaryPane::paste);
    connect(fill_, &QAction::triggered, this, &DictionaryPane::ask_for_fill);
    connect(&document, &Document::language_changed, this, &DictionaryPane::apply_filter);
    connect(&document, &Document::changed, this, [this](const Difference& difference) {
        if (difference.entry_list || !difference.entries.empty()) {
            outdate();
        }
    });
}

void DictionaryPane::compute() {
    work_out([corpus = document_->shared_corpus()](const Monitor& /*monitor*/) { return terms_of(*corpus); },
             [this](std::vector<CorpusTerm> terms) { model_->set_terms(std::move(terms)); });
}

void DictionaryPane::apply_filter() {
    filter_->set_filter(search_->text(), static_cast<TermState>(state_->currentIndex()));
}

void DictionaryPane::show_summary() {
    std::size_t terms = 0;
    std::size_t translated = 0;
    std::size_t by_machine = 0;
    for (const DictionaryRow& row : model_->rows()) {
        if (row.term.uses > 0) {
            ++terms;
            translated += row.translation.empty() ? 0U : 1U;
            by_machine += row.is_machine ? 1U : 0U;
        }
    }
    QString summary = tr("%1: %2 of the corpus's %3 terms are translated.")
                          .arg(language_text(document_->language()), count_text(translated), count_text(terms));
    if (by_machine > 0) {
        summary += u' ' + tr("Filled by a model and not yet checked: %1.").arg(count_text(by_machine));
    } else if (translated == 0) {
        summary += u' ' + tr("Type them, paste them from a spreadsheet, or have a model fill them in.");
    }
    summary_->setText(summary);
}

Task* DictionaryPane::take_in(const QString& activity, Phrase title, std::function<Dictionary(const Monitor&)> work) {
    const auto has_warned = std::make_shared<bool>(false);
    const auto done = [this, title, has_warned, language = document_->language()](const Dictionary& incoming) {
        document_->finish_edits();
        DictionaryMerge merge = merge_dictionary(document_->project(), language, incoming, Message(title));
        // Good news would cover the warning.
        if (document_->apply(std::move(merge.change_set)) && !*has_warned) {
            Q_EMIT document_->announced(
                tr("The %1 dictionary has %2 new and %3 changed translations.")
                    .arg(language_text(language), count_text(merge.added), count_text(merge.replaced)),
                Severity::news);
        }
        apply_filter();
    };
    Task* task = document_->tasks().start(activity, this, std::move(work), done);
    connect(task, &Task::warned, this, [has_warned] { *has_warned = true; });
    return task;
}

void DictionaryPane::paste() {
    const std::string cells = QGuiApplication::clipboard()->text().toStdString();
    if (cells.find('\t') == std::string::npos) {
        table_->paste_column();
        return;
    }
    take_in(tr("Reading the clipboard"), phrase("Paste translations"),
            [cells, language = document_->language()](const Monitor& monitor) {
                return read_pasted_dictionary(cells, language, monitor);
            });
}

void DictionaryPane::import_files(const std::vector<fs::path>& files) {
    take_in(tr("Reading the dictionary"), phrase("Import dictionary"),
            [files, language = document_->language()](const Monitor& monitor) {
                return read_dictionaries(files, language, monitor);
            });
}

void DictionaryPane::ask_for_import() {
    const std::vector<fs::path> files = remembered(QFileDialog::getOpenFileNames(
        this, tr("Import a dictionary for %1").arg(language_text(document_->language())), last_folder(),
        tr("Dictionaries (*.json *.csv *.tsv *.xlsx *.txt);;All files (*)")));
    if (!files.empty()) {
        import_files(files);
    }
}

void DictionaryPane::export_to(const fs::path& file) const {
    document_->finish_edits();
    const auto work = [file, corpus = document_->shared_corpus(), language = document_->language(),
                       stored = document_->project().writings(ItemKind::dictionary)](const Monitor& /*monitor*/) {
        // The dialog has asked about a file that is already there.
        export_dictionary(dictionary_rows(dictionary_in(stored, language), terms_of(*corpus)), file,
                          Overwrite::replace);
        return file;
    };
    document_->tasks().start(tr("Writing the dictionary"), document_, work,
                             [document = document_](const fs::path& written) {
                                 Q_EMIT document->announced(tr("Wrote %1.").arg(path_text(written)), Severity::news);
                             });
}

void DictionaryPane::ask_for_export() {
    const fs::path suggestion = to_path(last_folder()) / ("dictionary-" + document_->language() + ".xlsx");
    const QString name = QFileDialog::getSaveFileName(this, tr("Export the dictionary"), path_text(suggestion),
                                                      tr("Dictionaries (*.xlsx *.csv *.tsv *.json)"));
    for (const fs::path& file : remembered({name})) {
        export_to(file);
    }
}

void DictionaryPane::ask_for_fill() {
    document_->finish_edits();
    auto* dialog = new FillDialog(*document_, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        try {
            fill(dialog->request());
        } catch (const Error& error) {
            document_->announce_error(to_qt(error.message()));
        }
    });
    dialog->open();
}

void DictionaryPane::fill(const FillRequest& request) {
    const Task* task = take_in(tr("Filling the dictionary"), phrase("Fill dictionary"),
                               [request, corpus = document_->shared_corpus()](const Monitor& monitor) {
                                   return fill_dictionary(*corpus, request, monitor);
                               });
    fill_->setEnabled(false);
    connect(task, &Task::ended, fill_, [this] { fill_->setEnabled(true); });
}

} // namespace verbena
