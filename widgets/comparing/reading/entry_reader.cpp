#include "comparing/reading/entry_reader.h"

#include "comparing/reading/tag_bar.h"
#include "comparing/reading/teaching.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/checking.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "editing/note_edits.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace verbena {
namespace {

QString describe_entry(const Entry& entry) {
    QStringList facts{entry_title(entry), to_qt(entry.category), triples_text(entry.triples.size())};
    facts.removeAll(QString());
    return facts.join(u" · ");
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
      grid_(named(new VerdictGrid(standings.document(), page), "verdict_grid", tr("Which text says which triple"))),
      references_(named(new TextPane, "references", tr("References"))),
      outputs_(named(new TextPane, "outputs", tr("Outputs"))),
      note_(named(new QLineEdit, "note", tr("Note on the entry"))),
      typed_note_(standings.document(), [this] { return store_note(); }) {
    for (const Highlighting highlighting : {Highlighting::from_baseline, Highlighting::from_reference,
                                            Highlighting::matches, Highlighting::facts, Highlighting::none}) {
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
    add_teaching_actions(page, document, *grid_, {outputs_, references_});
    connect(&document.checking(), &Checking::changed, this, &EntryReader::reload);
    connect(grid_, &VerdictGrid::pointed, this, &EntryReader::light_triple);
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
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    highlighting_->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
    heading->addWidget(highlighting_);
    heading->addWidget(tool_button(star_));
    QSplitter* given = split_panes("given_splitter", Qt::Horizontal,
                                   {{.widget = grid_, .share = 57}, {.widget = references_, .share = 43}});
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
    grid_->show_entry(*entry, texts);
    references_->set_texts(std::move(texts.references));
    outputs_->set_texts(std::move(texts.outputs));
    light_triple();
    show_notes();
}

void EntryReader::light_triple() {
    references_->light(grid_->pointed_triple());
    outputs_->light(grid_->pointed_triple());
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
