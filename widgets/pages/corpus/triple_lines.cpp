#include "pages/corpus/triple_lines.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "editing/entry_edits.h"
#include "editing/triple_rows.h"
#include "editors/triple_editor.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QSettings>

namespace verbena {
namespace {

/// In the project's folder, so that drafts move with it.
QSettings drafts_of(const Document& document) {
    return {path_text(document.project().folder() / "drafts.conf"), QSettings::IniFormat};
}

QString draft_key(EntryId id) {
    return QString::number(static_cast<qulonglong>(id), 16);
}

/// Nothing if the lines have a mistake, or no triple.
std::optional<std::vector<Triple>> storable_triples(const std::string& lines) {
    TripleRows rows = parse_triple_rows(lines);
    return rows.mistakes.empty() && !rows.triples.empty() ? std::optional(std::move(rows.triples)) : std::nullopt;
}

} // namespace

TripleLines::TripleLines(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      editor_(named(new TripleEditor, "triple_lines", tr("Triples as text"))),
      note_(plain_paragraph(tr("This is a draft. The entry keeps its triples until these lines are all triples."),
                            TextRole::warning)),
      discard_(add_action(
          *this,
          {.id = "corpus.discard_draft", .text = tr("Discard the draft"), .icon = "close", .menu = MenuId::edit})),
      pending_(document, [this] { return store(); }) {
    setFocusProxy(editor_);
    editor_->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(editor_, 1);
    column->addWidget(note_);

    connect(editor_, &CodeEditor::edited, &pending_, &PendingEdit::touch);
    connect(discard_, &QAction::triggered, this, &TripleLines::discard_draft);
    connect(&document, &Document::selection_changed, this, &TripleLines::follow_document);
    connect(&document, &Document::changed, this, &TripleLines::follow_document);
    set_has_draft(false);
    follow_document();
}

bool TripleLines::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        pending_.finish();
    }
    // The project's history knows nothing of a draft, so its Undo would take back some earlier edit instead.
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    if (key == nullptr || !key->matches(QKeySequence::Undo) || storable_triples(editor_->content())) {
        return QWidget::eventFilter(watched, event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        discard_draft();
    }
    return true;
}

void TripleLines::follow_document() {
    const Entry* entry = document_->selected_entry();
    if (entry == nullptr || (pending_.is_pending() && entry->id == entry_)) {
        return;
    }
    pending_.abandon();
    entry_ = entry->id;
    const QVariant draft = drafts_of(*document_).value(draft_key(entry->id));
    set_has_draft(draft.isValid());
    if (has_draft_) {
        editor_->set_content(draft.toString().toStdString());
    } else if (storable_triples(editor_->content()) != entry->triples) {
        // Otherwise the user's spacing and caret stay.
        editor_->set_content(to_rows(entry->triples));
    }
}

bool TripleLines::store() {
    const std::string lines = editor_->content();
    const auto triples = storable_triples(lines);
    if (!triples) {
        return keep_draft(lines);
    }
    // First, because the edit has the editor show the draft if there is one.
    keep_draft(std::nullopt);
    if (document_->edit_entry(*entry_, phrase("Edit triples"), [&](Entry& entry) { edit_triples(entry, *triples); })) {
        return true;
    }
    keep_draft(lines);
    return false;
}

void TripleLines::discard_draft() {
    pending_.finish();
    pending_.abandon();
    keep_draft(std::nullopt);
    follow_document();
}

bool TripleLines::keep_draft(const std::optional<std::string>& draft) {
    QSettings drafts = drafts_of(*document_);
    if (draft) {
        drafts.setValue(draft_key(*entry_), to_qt(*draft));
    } else if (has_draft_) {
        drafts.remove(draft_key(*entry_));
    }
    drafts.sync();
    set_has_draft(draft.has_value());
    return drafts.status() == QSettings::NoError;
}

void TripleLines::set_has_draft(bool has_draft) {
    has_draft_ = has_draft;
    note_->setVisible(has_draft);
    discard_->setEnabled(has_draft);
    Q_EMIT draft_changed();
}

} // namespace verbena
