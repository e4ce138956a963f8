#include "surveys/lexicon_view.h"

#include "checking/checker.h"
#include "checking/fact_edits.h"
#include "checking/fact_records.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace verbena {
namespace {

/// In the order of `SayingKind`.
QStringList saying_kinds() {
    return {LexiconView::tr("Entity"), LexiconView::tr("Predicate")};
}

QStringList lexicon_cells(const LexiconRow& row) {
    return {saying_kinds().at(static_cast<int>(row.saying.kind)), to_qt(row.saying.term), to_qt(row.saying.words),
            to_qt(origin_of(row))};
}

} // namespace

LexiconView::LexiconView(Document& document, QWidget& page)
    : Survey(document),
      search_(named(new QLineEdit, "lexicon_search", tr("Search the lexicon"))),
      table_(named(new TextTable({{.title = tr("Kind"), .width = 11},
                                  {.title = tr("In the triples")},
                                  {.title = tr("In the texts")},
                                  {.title = tr("From"), .width = 26}}),
                   "lexicon_rows", tr("The lexicon"))),
      kind_(named(new QComboBox, "lexicon_kind", tr("Kind"))),
      term_(named(new QLineEdit, "lexicon_term", tr("An entity or a predicate, as the triples spell it"))),
      words_(named(new QLineEdit, "lexicon_words", tr("Words that say it"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(make_tools(page));
    column->addWidget(table_, 1);
    column->addLayout(make_form(page));
    column->addWidget(summary());

    connect(&document, &Document::language_changed, this, &LexiconView::outdate);
    connect(search_, &QLineEdit::textChanged, this, &LexiconView::outdate);
    connect(table_, &TextTable::row_chosen, this, &LexiconView::copy_to_form);
    connect(words_, &QLineEdit::returnPressed, this, &LexiconView::add);
}

QAction* LexiconView::add_command(QWidget& page, const QString& id, const QString& text, const QString& icon,
                                  void (LexiconView::*answer)()) const {
    QAction* action = add_action(page, {.id = "lexicon." + id, .text = text, .icon = icon, .menu = MenuId::edit});
    connect(action, &QAction::triggered, this, &LexiconView::wants_to_be_seen);
    connect(action, &QAction::triggered, this, answer);
    return action;
}

QLayout* LexiconView::make_tools(QWidget& page) {
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    search_->addAction(themed_icon("search"), QLineEdit::LeadingPosition);
    QAction* removing = add_command(page, "remove", tr("Remove from the lexicon"), "trash", &LexiconView::remove);
    removing->setIconText(tr("Remove"));
    removing->setToolTip(tr("The check no longer uses the selected lines, even if it learns them again"));
    table_->addAction(removing);
    QAction* importing =
        add_command(page, "import", tr("Import edits of the lexicon…"), "import", &LexiconView::ask_for_import);
    importing->setIconText(tr("Import…"));
    QAction* exporting =
        add_command(page, "export", tr("Export your edits of the lexicon…"), "export", &LexiconView::ask_for_export);
    exporting->setIconText(tr("Export…"));
    table_->addAction(add_command(page, "reset", tr("Drop all edits of the lexicon"), {}, &LexiconView::reset));

    auto* row = new QHBoxLayout;
    row->addWidget(search_, 1);
    for (QAction* action : {removing, importing, exporting}) {
        row->addWidget(tool_button(action, Qt::ToolButtonTextBesideIcon));
    }
    return row;
}

QLayout* LexiconView::make_form(QWidget& page) {
    kind_->addItems(saying_kinds());
    term_->setPlaceholderText(term_->accessibleName());
    words_->setPlaceholderText(words_->accessibleName());
    words_->setToolTip(tr("Give the plain form. Mutated and inflected forms count too."));
    QAction* adding = add_command(page, "add", tr("Add to the lexicon"), "plus", &LexiconView::add);

    auto* row = new QHBoxLayout;
    row->addWidget(kind_);
    row->addWidget(term_, 1);
    row->addWidget(words_, 1);
    row->addWidget(push_button(adding, Emphasis::primary));
    return row;
}

void LexiconView::compute() {
    const auto list = [language = document().language(),
                       search = search_->text().toStdString()](const Snapshot& snapshot, const Monitor& monitor) {
        return lexicon_rows(checker_for(snapshot.facts, language, monitor).lexicon(),
                            read_lexicon_edits(snapshot.facts.writings, language), search);
    };
    start(list, std::bind_front(&LexiconView::show_rows, this));
}

void LexiconView::show_rows(std::vector<LexiconRow> rows) {
    rows_ = std::make_shared<const std::vector<LexiconRow>>(std::move(rows));
    table_->set_rows(rows_->size(), [shown = rows_](std::size_t row) { return lexicon_cells(shown->at(row)); });
    const QString language = language_text(document().language());
    summary()->setText(
        rows_->empty() && search_->text().isEmpty()
            ? tr("Nothing has been learnt of %1: that takes links, or training entries with texts. You can add lines.")
                  .arg(language)
            : tr("Lines: %1. The fact check looks for these words in %2, besides the triples' own.")
                  .arg(count_text(rows_->size()), language));
}

void LexiconView::copy_to_form(std::size_t row) {
    const LexiconRow& chosen = rows_->at(row);
    kind_->setCurrentIndex(static_cast<int>(chosen.saying.kind));
    term_->setText(to_qt(chosen.saying.term));
    words_->setText(chosen.is_removed ? to_qt(chosen.saying.words) : QString());
}

bool LexiconView::store(const std::function<LexiconEdits()>& edits) {
    return apply_edit(document(),
                      [&](const Project& project) { return edit_lexicon(project, document().language(), edits()); });
}

void LexiconView::add() {
    const Saying saying{.kind = static_cast<SayingKind>(kind_->currentIndex()),
                        .term = term_->text().toStdString(),
                        .words = words_->text().toStdString()};
    if (!store([&saying] { return LexiconEdits{.added = {saying}}; })) {
        return;
    }
    words_->clear();
    if (const std::optional<Message> notice = unknown_term_notice(document().corpus(), saying)) {
        Q_EMIT document().announced(to_qt(*notice), Severity::warning);
    }
}

void LexiconView::remove() {
    LexiconEdits edits;
    for (const QModelIndex& row : table_->selectionModel()->selectedRows()) {
        edits.removed.push_back(rows_->at(static_cast<std::size_t>(row.row())).saying);
    }
    if (edits.removed.empty()) {
        Q_EMIT document().announced(tr("First select some lines of the lexicon."), Severity::news);
        return;
    }
    store([&edits] { return edits; });
}

void LexiconView::reset() {
    document().apply(reset_lexicon(document().language()));
}

void LexiconView::ask_for_import() {
    const QString name = QFileDialog::getOpenFileName(this, tr("Import edits of the lexicon"), last_folder());
    for (const fs::path& file : remembered({name})) {
        store([&file] { return read_lexicon_file(file); });
    }
}

void LexiconView::ask_for_export() {
    const fs::path suggestion = to_path(last_folder()) / ("lexicon-" + document().language() + ".txt");
    const QString name =
        QFileDialog::getSaveFileName(this, tr("Export your edits of the lexicon"), path_text(suggestion));
    for (const fs::path& file : remembered({name})) {
        try {
            // The dialog has asked about a file that is already there.
            write_lexicon_file(
                read_lexicon_edits(document().project().writings(ItemKind::facts), document().language()), file,
                Overwrite::replace);
            Q_EMIT document().announced(tr("Wrote %1.").arg(path_text(file)), Severity::news);
        } catch (const Error& error) {
            document().announce_error(to_qt(error.message()));
        }
    }
}

} // namespace verbena
