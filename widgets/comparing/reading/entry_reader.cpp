#include "comparing/reading/entry_reader.h"

#include "comparing/reading/tag_bar.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "editing/note_edits.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace verbena {
namespace {

QString describe_entry(const Entry& entry) {
    QStringList facts{entry_title(entry), to_qt(entry.category), triples_text(entry.triples.size())};
    facts.removeAll(QString());
    return facts.join(u" · ");
}

QString list_triples(const Entry& entry) {
    QStringList lines;
    for (const Triple& triple : entry.triples) {
        lines.append("• " + to_qt(to_text(triple)));
    }
    return lines.join(u'\n');
}

} // namespace

EntryReader::EntryReader(Standings& standings, QWidget& page)
    : standings_(&standings),
      title_(new ElidedLabel({}, TextRole::section)),
      highlighting_(named(new QComboBox, "highlighting", tr("What is highlighted"))),
      star_(add_action(page, {.id = "compare.star",
                              .text = tr("Star the entry"),
                              .icon = "star",
                              .shortcut = tr("Ctrl+D"),
                              .menu = MenuId::edit})),
      triples_(named(plain_paragraph(), "entry_triples", tr("Triples"))),
      references_(named(new TextPane, "references", tr("References"))),
      outputs_(named(new TextPane, "outputs", tr("Outputs"))),
      note_(named(new QLineEdit, "note", tr("Note on the entry"))),
      typed_note_(standings.document(), [this] { return store_note(); }) {
    for (const Highlighting highlighting :
         {Highlighting::from_baseline, Highlighting::from_reference, Highlighting::matches, Highlighting::none}) {
        highlighting_->addItem(highlighting_text(highlighting));
        highlighting_->setItemData(highlighting_->count() - 1, highlighting_explanation(highlighting), Qt::ToolTipRole);
    }
    star_->setCheckable(true);
    star_->setEnabled(false);
    note_->setPlaceholderText(note_->accessibleName());
    note_->installEventFilter(this);
    lay_out(page);

    Document& document = standings.document();
    connect(&document, &Document::selection_changed, this, &EntryReader::reload);
    connect(&document, &Document::changed, this, &EntryReader::reload);
    connect(highlighting_, &QComboBox::activated, this, &EntryReader::reload);
    connect(note_, &QLineEdit::textEdited, &typed_note_, &PendingEdit::touch);
    connect(note_, &QLineEdit::editingFinished, &typed_note_, &PendingEdit::finish);
    connect(star_, &QAction::triggered, this, [this, &document](bool is_starred) {
        apply_edit(document, [&](const Project& project) { return star_entries(project, {&*entry_, 1}, is_starred); });
        show_notes();
    });
    on_theme_change(this, [this] { reload(); });
}

void EntryReader::lay_out(QWidget& page) {
    triples_->setAlignment(Qt::AlignTop);
    triples_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* triples_area = new QScrollArea;
    triples_area->setWidget(triples_);
    triples_area->setWidgetResizable(true);
    triples_area->viewport()->setAutoFillBackground(false);
    triples_->setAutoFillBackground(false);
    triples_->setContentsMargins(8, 7, 4, 4);

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(highlighting_);
    heading->addWidget(tool_button(star_));
    QSplitter* given =
        split_panes("given_splitter", Qt::Horizontal,
                    {{.widget = in_card(triples_area), .share = 42}, {.widget = references_, .share = 58}});
    auto* notes = new QHBoxLayout;
    notes->addWidget(new TagBar(*standings_, *outputs_, page), 56);
    notes->addWidget(note_, 44);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(split_panes("texts_splitter", Qt::Vertical,
                                  {{.widget = given, .share = 40}, {.widget = outputs_, .share = 60}}),
                      1);
    column->addLayout(notes);
}

void EntryReader::set_focus(const Focus& focus, const QString& wording) {
    focus_ = focus;
    wording_ = wording;
    reload();
}

void EntryReader::showEvent(QShowEvent* /*event*/) {
    reload();
}

void EntryReader::hideEvent(QHideEvent* /*event*/) {
    typed_note_.finish();
    star_->setEnabled(false);
}

bool EntryReader::eventFilter(QObject* /*watched*/, QEvent* event) {
    return offers_history_keys(*event);
}

void EntryReader::reload() {
    const Entry* entry = standings_->document().selected_entry();
    if (!isVisible() || entry == nullptr) {
        return;
    }
    if (entry_ != entry->id) {
        typed_note_.finish();
        typed_note_.abandon();
    }
    entry_ = entry->id;
    const auto highlighting = static_cast<Highlighting>(highlighting_->currentIndex());
    ShownTexts texts = texts_to_show(*entry, *standings_, focus_, highlighting, wording_.toStdString());
    title_->setText(describe_entry(*entry));
    highlighting_->setToolTip(highlighting_explanation(highlighting));
    triples_->setText(list_triples(*entry));
    references_->set_texts(std::move(texts.references));
    outputs_->set_texts(std::move(texts.outputs));
    show_notes();
}

void EntryReader::show_notes() {
    const EntryNotes& notes = standings_->notebook().of(*entry_);
    star_->setEnabled(true);
    star_->setChecked(notes.is_starred);
    // The stored note lacks the space that may just have been typed.
    if (!typed_note_.is_pending() && note_->text().simplified() != to_qt(notes.note)) {
        note_->setText(to_qt(notes.note));
    }
}

bool EntryReader::store_note() {
    Document& document = standings_->document();
    return document.apply(write_note(document.project(), *entry_, note_->text().toStdString()));
}

} // namespace verbena
