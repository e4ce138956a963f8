#include "pages/corpus/text_row.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "editing/entry_edits.h"
#include "editors/text_editor.h"
#include "text/unicode.h"

#include <QBoxLayout>

namespace verbena {

TextRow::TextRow(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      language_(plain_label({}, TextRole::muted)),
      editor_(new TextEditor),
      pending_(document, [this] { return store(); }) {
    language_->setMinimumWidth(fontMetrics().horizontalAdvance("mm"));
    language_->setContentsMargins(0, 7, 0, 0);
    setFocusProxy(editor_);
    QAction* remove = add_action(*this, {.id = "remove_text", .text = tr("Remove text"), .icon = "trash"});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(language_, 0, Qt::AlignTop);
    row->addWidget(editor_, 1);
    row->addWidget(tool_button(remove), 0, Qt::AlignTop);

    connect(editor_, &TextEditor::edited, &pending_, &PendingEdit::touch);
    connect(editor_, &TextEditor::finished, &pending_, &PendingEdit::finish);
    connect(remove, &QAction::triggered, this, &TextRow::remove_text);
}

void TextRow::show_text(const Entry& entry, std::size_t index) {
    if (pending_.is_pending() && entry.id == entry_) {
        return;
    }
    pending_.abandon();
    entry_ = entry.id;
    index_ = index;
    text_ = entry.texts.at(index);

    const QString language = language_text(text_.language);
    language_->setText(to_qt(text_.language));
    language_->setToolTip(
        plain_tooltip(QStringList{language, to_qt(text_.lid), to_qt(text_.comment)}.join(u'\n').trimmed()));
    named(editor_, QStringLiteral("text_%1").arg(index), tr("Text in %1").arg(language));
    editor_->setPlaceholderText(tr("Write what the triples say, in %1").arg(language));
    // What was just stored may differ from what was typed, by a space at the end that the next word needs.
    if (!editor_->hasFocus() || to_nfc(trim(editor_->content())) != text_.content) {
        editor_->set_content(text_.content);
    }
}

bool TextRow::store() {
    return document_->edit_entry(entry_, phrase("Edit text"), [this](Entry& entry) {
        // Another writer may have removed the text since; then these words are kept as a new one.
        const bool is_there = index_ < entry.texts.size() && entry.texts[index_].language == text_.language &&
                              entry.texts[index_].lid == text_.lid;
        if (!is_there) {
            entry.texts.push_back(text_);
        }
        edit_text(entry, is_there ? index_ : entry.texts.size() - 1, editor_->content());
    });
}

void TextRow::remove_text() {
    document_->finish_edits();
    pending_.abandon();
    document_->edit_entry(entry_, phrase("Remove text"), [this](Entry& entry) {
        if (index_ < entry.texts.size()) {
            entry.texts.erase(entry.texts.begin() + static_cast<std::ptrdiff_t>(index_));
        }
    });
}

} // namespace verbena
