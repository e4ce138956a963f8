#include "pages/splits/part_list.h"

#include "controls/context_menu.h"
#include "controls/labels.h"
#include "controls/verdicts.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/splits/part_drag.h"
#include "style/colors.h"

#include <QDropEvent>
#include <QPainter>
#include <QScrollBar>

namespace verbena {
namespace {

QString subjects_of(const Entry& entry, std::span<const std::size_t> part) {
    QStringList subjects;
    for (const std::size_t triple : part) {
        subjects.append(to_qt(with_spaces(entry.triples[triple].subject)));
    }
    subjects.removeDuplicates();
    return subjects.join(u", ");
}

} // namespace

PartList::PartList(QWidget* parent) : QListWidget(parent) {
    named(this, "split_parts", tr("The parts and their triples"));
    setItemDelegate(new PartRowDelegate(this));
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    offer_actions_in_context_menu(*this);

    add_move(PartMove::up, {.id = "splits.move_up",
                            .text = tr("Move the triple or part up"),
                            .icon = "up",
                            .shortcut = tr("Alt+Shift+Up"),
                            .menu = MenuId::edit});
    add_move(PartMove::down, {.id = "splits.move_down",
                              .text = tr("Move the triple or part down"),
                              .icon = "down",
                              .shortcut = tr("Alt+Shift+Down"),
                              .menu = MenuId::edit});
    add_move(PartMove::apart, {.id = "splits.new_part",
                               .text = tr("Move the triple to a new part"),
                               .icon = "plus",
                               .shortcut = tr("Alt+Shift+Right"),
                               .menu = MenuId::edit});
    add_move(PartMove::join, {.id = "splits.join_parts",
                              .text = tr("Join the part to the one before"),
                              .icon = "join",
                              .shortcut = tr("Alt+Shift+Left"),
                              .menu = MenuId::edit});
    connect(this, &PartList::currentRowChanged, this, &PartList::enable_moves);
    enable_moves();
}

void PartList::add_move(PartMove move, const ActionSpec& spec) {
    moves_[move] = add_action(*this, spec);
    connect(moves_[move], &QAction::triggered, this,
            [this, move] { Q_EMIT parts_wanted(after_move(parts_, current_place().value(), move)); });
}

void PartList::enable_moves() {
    const std::optional<PartPlace> from = current_place();
    for (const auto& [move, action] : moves_) {
        action->setEnabled(from && after_move(parts_, *from, move) != parts_);
    }
}

void PartList::show_parts(const Entry& entry, const TripleParts& parts, const FactCheck* check) {
    const bool is_same_entry = entry.id == entry_;
    const std::optional<PartPlace> current = is_same_entry ? current_place() : std::nullopt;
    const std::size_t current_triple = current ? triples_at(parts_, *current).front() : 0;
    const int scrolled = is_same_entry ? verticalScrollBar()->value() : 0;
    const bool has_moved = parts != parts_;
    {
        // The rows fit neither the old parts nor the new until all are there.
        const QSignalBlocker silence(this);
        clear();
    }
    entry_ = entry.id;
    parts_ = parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const QString subjects = subjects_of(entry, parts[part]);
        add_row(subjects, tr("Part %1: %2").arg(count_text(part + 1), subjects), {.part = part});
        for (std::size_t place = 0; place < parts[part].size(); ++place) {
            const Triple& triple = entry.triples[parts[part][place]];
            QString spoken = to_qt(to_text(triple));
            QVariant verdict;
            if (check != nullptr) {
                verdict.setValue(check->triples.at(parts[part][place]).verdict);
                spoken += u'\n' + verdict_title(verdict.value<Verdict>());
            }
            add_row(to_qt(triple.predicate + " → " + with_spaces(triple.object)), spoken, {.part = part, .row = place});
            item(count() - 1)->setData(verdict_role, verdict);
        }
    }
    add_row(tr("Drag a triple here for a new part"), {}, {.part = parts.size()});
    item(count() - 1)->setFlags(Qt::NoItemFlags);

    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    if (const PartPlace place = place_of_triple(parts, current_triple); current && place.row) {
        setCurrentRow(row_of({.part = place.part, .row = current->row ? place.row : std::nullopt}));
    }
    if (!has_moved) {
        verticalScrollBar()->setValue(scrolled);
    }
    enable_moves();
}

void PartList::add_row(const QString& text, const QString& spoken, const PartPlace& place) {
    auto* added = new QListWidgetItem(text);
    added->setData(place_role, QVariant::fromValue(place));
    if (!spoken.isEmpty()) {
        added->setData(Qt::AccessibleTextRole, spoken);
        added->setToolTip(plain_tooltip(spoken));
    }
    addItem(added);
}

std::optional<PartPlace> PartList::current_place() const {
    const bool has_one = currentRow() >= 0 && currentRow() < count() - 1;
    return has_one ? std::optional(place_in_row(currentRow())) : std::nullopt;
}

PartPlace PartList::place_in_row(int row) const {
    return item(row)->data(place_role).value<PartPlace>();
}

/// The place past a part's last triple is in the next heading's row.
int PartList::row_of(const PartPlace& place) const {
    std::size_t above = place.part + (place.row ? *place.row + 1 : 0);
    for (const std::vector<std::size_t>& part : std::span(parts_).first(place.part)) {
        above += part.size();
    }
    return static_cast<int>(above);
}

PartPlace PartList::place_for_drop(const QPoint& point, bool is_part) const {
    const int under = indexAt(point).row();
    if (under < 0 || under == count() - 1) {
        return {.part = parts_.size()};
    }
    const auto [part, triple] = place_in_row(under);
    const auto top_of = [this](const PartPlace& place) { return visualItemRect(item(row_of(place))).top(); };
    if (is_part) {
        const bool is_in_upper_half = 2 * point.y() < top_of({.part = part}) + top_of({.part = part + 1});
        return {.part = is_in_upper_half ? part : part + 1};
    }
    const QRect box = visualItemRect(item(under));
    if (!triple) {
        // The gap above a heading lies between two parts.
        return {.part = part,
                .row = point.y() < box.top() + box.height() / 4 ? std::nullopt : std::optional<std::size_t>(0)};
    }
    return {.part = part, .row = point.y() < box.center().y() ? *triple : *triple + 1};
}

void PartList::aim_at(std::optional<PartPlace> place) {
    aim_ = place;
    viewport()->update();
}

void PartList::startDrag(Qt::DropActions /*actions*/) {
    if (const std::optional<PartPlace> from = current_place()) {
        drag_triples(*this, {.triples = triples_at(parts_, *from), .is_part = !from->row}, currentItem()->text(),
                     from->part);
    }
}

void PartList::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(dragged_in(*event->mimeData()).has_value());
}

void PartList::dragMoveEvent(QDragMoveEvent* event) {
    // It scrolls when the pointer nears an edge.
    QAbstractItemView::dragMoveEvent(event); // NOLINT(bugprone-parent-virtual-call): the list's own would move rows
    aim_at(place_for_drop(event->position().toPoint(), dragged_in(*event->mimeData()).value().is_part));
    event->accept();
}

void PartList::dragLeaveEvent(QDragLeaveEvent* event) {
    QListWidget::dragLeaveEvent(event);
    aim_at({});
}

void PartList::dropEvent(QDropEvent* event) {
    stopAutoScroll();
    aim_at({});
    event->accept();
    const Dragged dragged = dragged_in(*event->mimeData()).value();
    Q_EMIT parts_wanted(
        move_triples(parts_, dragged.triples, place_for_drop(event->position().toPoint(), dragged.is_part)));
}

/// A line shows where a drop would go: across the list for a new part, and indented within a part.
void PartList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (aim_ && aim_->part <= parts_.size() && row_of(*aim_) < count()) {
        const QRect below = visualItemRect(item(row_of(*aim_)));
        QPainter painter(viewport());
        const QMargins indent = aim_->row ? QMargins(28, -2, 4, 0) : QMargins(0, 1, 0, 0);
        QRect line = below - indent;
        line.setHeight(3);
        painter.fillRect(line, accent_color());
    }
}

} // namespace verbena
