#include "pages/rate/item_view.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "document/qt_text.h"
#include "pages/rate/rated_text.h"
#include "prompts/wording.h"
#include "style/colors.h"
#include "text/characters.h"
#include "text/word_diff.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace verbena {
namespace {

QString readable_name(std::string_view name) {
    return to_qt(with_spaces(without_literal_marks(name)));
}

QList<QStringList> rated_triple_rows(const Rating& rating) {
    QList<QStringList> rows;
    for (std::size_t index = 0; index < rating.item.triples.size(); ++index) {
        const Triple& triple = rating.item.triples[index];
        const auto marked = std::ranges::find(rating.mistakes, index, &Mistake::triple);
        rows.append({QString::number(index + 1), readable_name(triple.subject),
                     to_qt(split_at_capitals(triple.predicate)), readable_name(triple.object),
                     marked != rating.mistakes.end() ? to_qt(title_of(marked->kind)) : QString()});
    }
    return rows;
}

QList<QStringList> mistake_rows(const Rating& rating) {
    QList<QStringList> rows;
    for (const Mistake& mistake : rating.mistakes) {
        rows.append({to_qt(title_of(mistake.kind)), to_qt(mistake.words.of(rating.item.text)),
                     mistake.triple ? ItemView::tr("Triple %1").arg(*mistake.triple + 1) : QString()});
    }
    return rows;
}

/// Tall enough for its rows, up to a limit.
void fit_to_rows(TableView& table, int most_rows) {
    table.fix_height_at(std::clamp(table.model()->rowCount(), 1, most_rows));
}

QWidget* beside_letter(QWidget* letter, QWidget* text) {
    auto* section = new QWidget;
    auto* row = new QHBoxLayout(section);
    row->setContentsMargins({});
    letter->setFixedWidth(letter->fontMetrics().height());
    row->addWidget(letter, 0, Qt::AlignTop);
    row->addWidget(text, 1);
    return section;
}

} // namespace

ItemView::ItemView(QWidget& page)
    : triples_(named(new TextTable({{.title = tr("No."), .width = 4, .side = Qt::AlignRight},
                                    {.title = tr("Subject")},
                                    {.title = tr("Predicate"), .width = 20},
                                    {.title = tr("Object")},
                                    {.title = tr("Marked"), .width = 12, .is_bold = true}}),
                     "rate.triples", tr("The triples that the text should say"))),
      text_(named(new RatedText, "rate.text", tr("The text to rate, or text A"))),
      rival_(named(new RatedText, "rate.rival", tr("Text B"))),
      mistakes_(named(new TextTable({{.title = tr("Mistake"), .width = 14, .is_bold = true},
                                     {.title = tr("Words")},
                                     {.title = tr("Triple"), .width = 10}}),
                      "rate.mistakes", tr("The mistakes that you have marked"))),
      rival_section_(beside_letter(plain_label(tr("B"), TextRole::title), rival_)),
      text_letter_(plain_label(tr("A"), TextRole::title)),
      marking_section_(make_marking_tools(page)) {
    mistakes_->horizontalHeader()->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(triples_);
    column->addWidget(beside_letter(text_letter_, text_), 1);
    column->addWidget(rival_section_, 1);
    column->addWidget(marking_section_);
    for (QWidget* part : std::initializer_list<QWidget*>{triples_, text_, mistakes_}) {
        part->installEventFilter(this);
    }
}

QWidget* ItemView::make_marking_tools(QWidget& page) {
    auto* row = new QHBoxLayout;
    const auto add = [&](const ActionSpec& spec, const QString& label, const auto& run) {
        QAction* action = add_action(page, spec);
        action->setIconText(label);
        connect(action, &QAction::triggered, this, run);
        marking_actions_.append(action);
        return action;
    };
    add({.id = "rate.pick_words", .text = tr("Pick words to mark"), .shortcut = tr("F2"), .menu = MenuId::edit}, {},
        &ItemView::start_marking);
    const QStringList keys{tr("O"), tr("W"), tr("A"), tr("R"), tr("G")};
    const QStringList meanings{
        tr("The text leaves out the picked triple."), tr("The picked words get the picked triple wrong."),
        tr("The picked words say what no triple says."), tr("The picked words say something again."),
        tr("The picked words have a fault of grammar, spelling or choice of words.")};
    for (const MistakeKind kind : all_mistake_kinds) {
        const QString title = to_qt(title_of(kind));
        const QString& key = keys.at(static_cast<int>(kind));
        QAction* action = add({.id = "rate.mark_" + to_qt(name_of(kind)),
                               .text = tr("Mark: %1").arg(title),
                               .shortcut = key,
                               .menu = MenuId::edit},
                              tr("%1 (%2)").arg(title, key), [this, kind] { mark(kind); });
        action->setToolTip(meanings.at(static_cast<int>(kind)));
        row->addWidget(tool_button(action, Qt::ToolButtonTextOnly));
    }
    row->addStretch();
    row->addWidget(tool_button(add({.id = "rate.unmark",
                                    .text = tr("Remove the mark"),
                                    .icon = "trash",
                                    .shortcut = QKeySequence::Delete,
                                    .menu = MenuId::edit},
                                   {}, &ItemView::unmark)));

    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(mistakes_);
    column->addWidget(plain_paragraph(tr("F2, then ← → and Shift pick words, a digit a triple, "
                                         "and a letter marks. Esc goes back."),
                                      TextRole::muted));
    return section;
}

void ItemView::show_rating(const Rating& rating) {
    constexpr int most_triples = 7;
    constexpr int most_mistakes = 3;
    const bool is_same_item = rating.item == rating_.item;
    const bool is_pair = rating.item.rival.has_value();
    rating_ = rating;
    // Each mark starts afresh, so that it is never tied to the last one's triple by accident.
    triples_->set_rows(rated_triple_rows(rating));
    mistakes_->set_rows(mistake_rows(rating));
    fit_to_rows(*triples_, most_triples);
    fit_to_rows(*mistakes_, most_mistakes);
    mistakes_->setVisible(!rating.mistakes.empty());
    text_->show_text(rating.item.text);
    rival_->show_text(rating.item.rival.value_or(""));
    if (is_pair) {
        const WordDiff diff = diff_words(rating.item.text, *rating.item.rival);
        text_->highlight(diff.removed, muted_color());
        rival_->highlight(diff.added, muted_color());
    } else {
        std::vector<TextRange> marked;
        std::ranges::transform(rating.mistakes, std::back_inserter(marked), &Mistake::words);
        text_->highlight(marked, error_color());
    }
    if (!is_same_item) {
        text_->pick({});
    }
    text_letter_->setVisible(is_pair);
    rival_section_->setVisible(is_pair);
    marking_section_->setVisible(!is_pair);
    triples_->setColumnHidden(triples_->model()->columnCount() - 1, is_pair);
}

void ItemView::set_can_mark(bool can_mark) {
    for (QAction* action : std::as_const(marking_actions_)) {
        action->setEnabled(can_mark);
    }
}

std::optional<std::size_t> ItemView::picked_triple() const {
    // With one triple, there is nothing to choose.
    if (rating_.item.triples.size() == 1) {
        return 0;
    }
    return triples_->selectionModel()->hasSelection() ? triples_->current_row() : std::nullopt;
}

void ItemView::mark(MistakeKind kind) {
    Q_EMIT mistake_toggled({.kind = kind,
                            .words = text_->picked_words(),
                            .triple = kind == MistakeKind::addition ? std::nullopt : picked_triple()});
}

/// The one that is chosen in the list, or on the picked words or triple, or else the last in the list.
void ItemView::unmark() {
    if (rating_.mistakes.empty()) {
        return;
    }
    const auto picked = std::ranges::find_if(rating_.mistakes, [this](const Mistake& mistake) {
        return mistake.kind == MistakeKind::omission ? mistake.triple == picked_triple()
                                                     : mistake.words.overlaps(text_->picked_words());
    });
    const std::optional<std::size_t> listed = mistakes_->current_row();
    const Mistake fallback = picked != rating_.mistakes.end() ? *picked : rating_.mistakes.back();
    Q_EMIT mistake_toggled(listed ? Mistake(rating_.mistakes.at(*listed)) : fallback);
}

void ItemView::start_marking() {
    text_->setFocus();
    if (const std::vector<TextRange> words = word_ranges(rating_.item.text);
        !words.empty() && text_->picked_words().size() == 0) {
        text_->pick(words.front());
    }
}

bool ItemView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
    if (key == nullptr) {
        return false;
    }
    if (key->key() == Qt::Key_Escape) {
        Q_EMIT left();
    } else if (key->key() == Qt::Key_0) {
        triples_->clearSelection();
    } else if (key->key() >= Qt::Key_1 && key->key() <= Qt::Key_9) {
        triples_->selectRow(key->key() - Qt::Key_1);
    } else {
        return false;
    }
    return true;
}

} // namespace verbena
