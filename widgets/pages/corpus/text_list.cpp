#include "pages/corpus/text_list.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "editing/entry_edits.h"
#include "pages/corpus/text_row.h"
#include "text/language.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>

#include <algorithm>

namespace verbena {
namespace {

std::vector<std::size_t> texts_to_show(const Entry& entry, const std::string& language, bool all_languages) {
    const auto rank = [&](std::size_t index) {
        const Text& text = entry.texts[index];
        return std::pair(!is_in_language(text.language, language), text.language != "en");
    };
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const std::optional<std::size_t> corrected = corrected_by(entry, entry.texts[index]);
        const bool is_in_another_row = corrected && corrected != index && correction_of(entry, *corrected) == index;
        if (!is_in_another_row && (all_languages || rank(index) != std::pair(true, true))) {
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, {}, rank);
    return indices;
}

} // namespace

TextList::TextList(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      add_(add_action(*this, {.id = "corpus.add_text",
                              .text = tr("Add text"),
                              .icon = "plus",
                              .shortcut = tr("Ctrl+N"),
                              .menu = MenuId::edit})),
      remove_(add_action(
          *this, {.id = "corpus.remove_text", .text = tr("Remove text"), .icon = "trash", .menu = MenuId::edit})),
      reject_(add_action(
          *this,
          {.id = "corpus.reject_text", .text = tr("Reject or accept text"), .icon = "reject", .menu = MenuId::edit})),
      all_languages_(add_action(
          *this,
          {.id = "corpus.all_languages", .text = tr("All languages"), .icon = "language", .menu = MenuId::view})),
      none_(plain_paragraph({}, TextRole::muted)),
      scroller_(new QScrollArea),
      column_(new QVBoxLayout) {
    all_languages_->setCheckable(true);

    auto* rows = new QWidget;
    rows->setLayout(column_);
    column_->setContentsMargins({});
    column_->setSpacing(6);
    column_->addWidget(none_);
    column_->addStretch(1);
    scroller_->setWidget(rows);
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(titled_section(
        tr("Texts"), scroller_,
        {tool_button(all_languages_, Qt::ToolButtonTextBesideIcon), tool_button(add_, Qt::ToolButtonTextBesideIcon)}));

    connect(add_, &QAction::triggered, this, &TextList::add_text);
    act_on_focused_row(*remove_, &TextRow::remove_text);
    act_on_focused_row(*reject_, &TextRow::toggle_rejection);
    connect(all_languages_, &QAction::toggled, &document, &Document::finish_edits);
    connect(all_languages_, &QAction::toggled, this, &TextList::show_texts);
    connect(&document, &Document::selection_changed, this, &TextList::show_texts);
    connect(&document, &Document::language_changed, this, &TextList::show_texts);
    connect(&document, &Document::changed, this, &TextList::show_texts);
    show_texts();
}

void TextList::act_on_focused_row(QAction& action, void (TextRow::*act)()) {
    action.setEnabled(false);
    connect(qApp, &QApplication::focusChanged, this, [this, &action] { action.setEnabled(focused_row() != nullptr); });
    connect(&action, &QAction::triggered, this, [this, act] {
        if (TextRow* row = focused_row(); row != nullptr) {
            (row->*act)();
        }
    });
}

void TextList::show_texts() {
    const Entry* entry = document_->selected_entry();
    add_->setEnabled(entry != nullptr);
    if (entry == nullptr) {
        return;
    }
    const std::string& language = document_->language();
    const std::vector<std::size_t> indices = texts_to_show(*entry, language, all_languages_->isChecked());
    const std::vector<std::optional<TextSource>> sources = sources_of(*entry);
    while (rows_.size() < indices.size()) {
        rows_.push_back(new TextRow(*document_));
        column_->insertWidget(column_->count() - 1, rows_.back());
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (row < indices.size()) {
            rows_[row]->show_text(*entry, indices[row], sources[indices[row]]);
        }
        rows_[row]->setVisible(row < indices.size());
    }
    none_->setText(tr("This entry has no text in %1 yet.").arg(language_text(language)));
    none_->setVisible(indices.empty() || !is_in_language(entry->texts[indices.front()].language, language));
}

void TextList::add_text() {
    document_->finish_edits();
    const std::size_t index = document_->selected_entry()->texts.size();
    const auto append = [this](Entry& entry) { verbena::add_text(entry, document_->language(), {}); };
    if (!document_->edit_entry(document_->selected_entry()->id, phrase("Add text"), append)) {
        return;
    }
    TextRow* added = *std::ranges::find_if(rows_, [index](const TextRow* row) { return row->shows(index); });
    added->setFocus();
    QTimer::singleShot(0, added, [this, added] { scroller_->ensureWidgetVisible(added); });
}

TextRow* TextList::focused_row() const {
    // The window's own focus, which stays put while a menu or the palette is open.
    const QWidget* focus = window()->focusWidget();
    return focus != nullptr ? qobject_cast<TextRow*>(focus->parentWidget()) : nullptr;
}

} // namespace verbena
