#include "pages/corpus/text_row.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "editing/entry_edits.h"
#include "editors/text_editor.h"
#include "pages/corpus/text_note.h"
#include "text/unicode.h"

#include <QGridLayout>

namespace verbena {

TextRow::TextRow(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      language_(plain_label({}, TextRole::muted)),
      editor_(new TextEditor),
      note_(new ElidedLabel({}, TextRole::muted)),
      reject_(add_action(*this, {.id = "reject_text", .text = tr("Reject text"), .icon = "reject"})),
      remove_(add_action(*this, {.id = "remove_text", .text = tr("Remove text"), .icon = "trash"})),
      stale_note_(make_stale_note()),
      pending_(document, [this] { return store(); }) {
    language_->setMinimumWidth(fontMetrics().horizontalAdvance("mm"));
    language_->setContentsMargins(0, 7, 0, 0);
    setFocusProxy(editor_);
    note_->setContentsMargins(7, 2, 0, 0);
    reject_->setCheckable(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    grid->addWidget(language_, 0, 0, Qt::AlignTop);
    grid->addWidget(editor_, 0, 1);
    grid->addWidget(tool_button(reject_), 0, 2, Qt::AlignTop);
    grid->addWidget(tool_button(remove_), 0, 3, Qt::AlignTop);
    grid->addWidget(note_, 1, 1);
    grid->addWidget(stale_note_, 2, 1);
    grid->setColumnStretch(1, 1);

    connect(editor_, &TextEditor::edited, &pending_, &PendingEdit::touch);
    connect(editor_, &TextEditor::finished, &pending_, &PendingEdit::finish);
    connect(reject_, &QAction::triggered, this, &TextRow::toggle_rejection);
    connect(remove_, &QAction::triggered, this, &TextRow::remove_text);
}

QWidget* TextRow::make_stale_note() const {
    auto* note = new QWidget;
    note->setToolTip(tr("Training and scores leave a stale text out. Edit it, or confirm it as it is."));
    QAction* action = add_action(*note, {.id = "confirm_text", .text = tr("It still fits"), .icon = "check"});
    connect(action, &QAction::triggered, this, &TextRow::confirm);
    auto* row = new QHBoxLayout(note);
    row->setContentsMargins(7, 0, 0, 0);
    row->addWidget(new ElidedLabel(tr("Stale: the triples have changed since this was written."), TextRole::warning));
    row->addWidget(tool_button(action, Qt::ToolButtonTextBesideIcon));
    row->addStretch();
    return note;
}

void TextRow::show_text(const Entry& entry, std::size_t index, std::optional<TextSource> source) {
    if (pending_.is_pending() && entry.id == entry_) {
        return;
    }
    pending_.abandon();
    entry_ = entry.id;
    corrected_index_ = index;
    index_ = correction_of(entry, index).value_or(index);
    text_ = entry.texts.at(index_);
    show_note(notes_on_text(entry, index, index_, source));

    const QString language = language_text(text_.language);
    language_->setText(to_qt(text_.language));
    language_->setToolTip(
        plain_tooltip(QStringList{language, to_qt(text_.lid), to_qt(text_.comment)}.join(u'\n').trimmed()));
    stale_note_->setObjectName(QStringLiteral("stale_%1").arg(index));
    stale_note_->setVisible(text_.is_stale);
    named(editor_, QStringLiteral("text_%1").arg(index), tr("Text in %1").arg(language));
    editor_->setPlaceholderText(tr("Write what the triples say, in %1").arg(language));
    // What was just stored may differ from what was typed, by a space at the end that the next word needs.
    if (!editor_->hasFocus() || to_nfc(trim(editor_->content())) != text_.content) {
        editor_->set_content(text_.content);
    }
}

void TextRow::show_note(const QStringList& notes) {
    const bool is_rejected = text_.rejection != Rejection::none;
    note_->setObjectName(QStringLiteral("note_%1").arg(corrected_index_));
    note_->setText(notes.join("  ·  ").simplified());
    note_->setToolTip(plain_tooltip(notes.join(u'\n')));
    note_->setVisible(!notes.isEmpty());
    set_text_role(*note_, is_rejected ? TextRole::warning : TextRole::muted);
    reject_->setChecked(is_rejected);
    reject_->setToolTip(is_rejected ? tr("Take back the rejection")
                                    : tr("Reject text: keep it, but leave it out of training and scores"));
    remove_->setToolTip(index_ == corrected_index_ ? tr("Remove text") : tr("Remove the correction"));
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
    document_->edit_entry(entry_, phrase("Remove text"), [this](Entry& entry) { verbena::remove_text(entry, index_); });
}

void TextRow::toggle_rejection() {
    document_->finish_edits();
    const bool is_rejected = text_.rejection != Rejection::none;
    document_->edit_entry(entry_, is_rejected ? phrase("Accept text") : phrase("Reject text"), [&](Entry& entry) {
        set_rejection(entry, corrected_index_, is_rejected ? Rejection::none : Rejection::manual);
    });
    reject_->setChecked(text_.rejection != Rejection::none);
}

void TextRow::confirm() {
    document_->finish_edits();
    document_->edit_entry(entry_, phrase("Confirm text"), [this](Entry& entry) { confirm_text(entry, index_); });
}

} // namespace verbena
