#include "pages/prompts/dictionary_table.h"

#include "controls/buttons.h"
#include "style/colors.h"
#include "style/direction.h"
#include "text/formula_guard.h"
#include "text/lines.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace verbena {
namespace {

/// Says that a translation is missing, without making that the cell's text for copying.
class TranslationDelegate : public DirectedDelegate {
public:
    using DirectedDelegate::DirectedDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        DirectedDelegate::initStyleOption(option, index);
        if (option->text.isEmpty()) {
            option->text = DictionaryTable::tr("missing");
            option->font.setItalic(true);
            option->palette.setColor(QPalette::Text, warning_color());
        }
    }
};

} // namespace

DictionaryTable::DictionaryTable(Document& document, DictionaryModel& model, DictionaryFilter& filter)
    : document_(&document), model_(&model), filter_(&filter) {
    setModel(&filter);
    setItemDelegateForColumn(DictionaryModel::translation_column, new TranslationDelegate(this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setSortingEnabled(true);
    sortByColumn(DictionaryModel::uses_column, Qt::DescendingOrder);
    const int letter = fontMetrics().averageCharWidth();
    setColumnWidth(DictionaryModel::term_column, letter * 24);
    setColumnWidth(DictionaryModel::translation_column, letter * 30);
    setColumnWidth(DictionaryModel::uses_column, letter * 9);
    horizontalHeader()->setSectionResizeMode(DictionaryModel::example_column, QHeaderView::Stretch);

    const QAction* accept = add_action(*this, {.id = "dictionary.accept",
                                               .text = tr("Accept the selected translations"),
                                               .icon = "check",
                                               .menu = MenuId::edit});
    const QAction* remove = add_action(*this, {.id = "dictionary.clear",
                                               .text = tr("Clear the selected translations"),
                                               .icon = "trash",
                                               .menu = MenuId::edit});
    const QAction* open = add_action(
        *this,
        {.id = "dictionary.entries", .text = tr("List the term's entries"), .icon = "filter", .menu = MenuId::view});
    connect(open, &QAction::triggered, this,
            [this] { open_entries(currentIndex().siblingAtColumn(DictionaryModel::term_column)); });
    connect(accept, &QAction::triggered, this, &DictionaryTable::accept_selected);
    connect(remove, &QAction::triggered, this, &DictionaryTable::clear_selected);
    connect(this, &QTableView::doubleClicked, this, &DictionaryTable::open_entries);
    connect(&document, &Document::finishing_edits, this, &DictionaryTable::finish_editing);
}

void DictionaryTable::paste_column() {
    const std::vector<std::string> lines = split_lines(QGuiApplication::clipboard()->text().toStdString());
    const int first = currentIndex().row();
    if (first < 0 || std::cmp_greater(lines.size(), filter_->rowCount() - first)) {
        Q_EMIT document_->announced(tr("Select the row for the first of the copied translations, with a row below it "
                                       "for each of the others; or copy the terms as well."),
                                    Severity::warning);
        return;
    }
    std::vector<TermTranslation> pasted;
    for (int row = first; const std::string& line : lines) {
        const DictionaryRow& known = filter_->row_at(row++);
        if (const std::string text(unguard_formula(line)); !text.empty() && text != known.translation) {
            pasted.push_back({.term = known.term.term, .text = text});
        }
    }
    model_->put(pasted, phrase("Paste translations"));
}

void DictionaryTable::keyPressEvent(QKeyEvent* event) {
    const bool is_enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Paste)) {
        Q_EMIT paste_requested();
    } else if (event->matches(QKeySequence::Delete)) {
        clear_selected();
    } else if (state() != EditingState && currentIndex().isValid() && (is_enter || !event->text().isEmpty()) &&
               !event->modifiers().testFlag(Qt::ControlModifier)) {
        // Whichever cell of a row was clicked, typing is for its translation.
        setCurrentIndex(currentIndex().siblingAtColumn(DictionaryModel::translation_column));
        is_enter ? edit(currentIndex()) : TableView::keyPressEvent(event);
    } else {
        TableView::keyPressEvent(event);
    }
}

void DictionaryTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    TableView::closeEditor(editor, hint);
    const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1);
    // That hint is what Enter gives.
    if (hint == QAbstractItemDelegate::SubmitModelCache && below.isValid()) {
        setCurrentIndex(below);
    }
}

std::vector<TermTranslation> DictionaryTable::selected_translations() const {
    std::vector<TermTranslation> translations;
    for (const QModelIndex& selected : selectionModel()->selectedRows()) {
        const DictionaryRow& row = filter_->row_at(selected.row());
        translations.push_back({.term = row.term.term, .text = row.translation, .is_machine = row.is_machine});
    }
    return translations;
}

void DictionaryTable::accept_selected() {
    std::vector<TermTranslation> translations = selected_translations();
    std::erase_if(translations, std::not_fn(&TermTranslation::is_machine));
    for (TermTranslation& translation : translations) {
        translation.is_machine = false;
    }
    model_->put(translations, phrase("Accept translations"));
}

void DictionaryTable::clear_selected() {
    std::vector<TermTranslation> translations = selected_translations();
    for (TermTranslation& translation : translations) {
        translation.text.clear();
    }
    model_->put(translations, phrase("Clear translations"));
}

void DictionaryTable::open_entries(const QModelIndex& cell) const {
    if (!cell.isValid()) {
        return;
    }
    const std::vector<EntryId>& entries = filter_->row_at(cell.row()).term.entries;
    if (cell.column() != DictionaryModel::translation_column && !entries.empty()) {
        document_->set_filter({.filters = {.ids = std::set(entries.begin(), entries.end())}});
    }
}

} // namespace verbena
