#include "pages/splits/part_rows.h"

#include "controls/verdicts.h"
#include "graph/part_badge.h"
#include "style/colors.h"

#include <QPainter>

namespace verbena {
namespace {

constexpr int row_margin = 4;
/// Above each heading.
constexpr int part_gap = 4;

void draw_row_text(QPainter& painter, const QRect& room, const QString& text, const QColor& color) {
    painter.setPen(color);
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

/// A triple steps over its neighbour, from its part's end into the next part, and past the last into one of its own.
PartPlace place_one_step_from(const TripleParts& parts, const PartPlace& from, bool is_up) {
    const auto [part, row] = from;
    const bool is_outermost = is_up ? part == 0 : part + 1 == parts.size();
    if (!row) {
        return is_outermost ? from : PartPlace{.part = is_up ? part - 1 : part + 2};
    }
    if (is_up ? *row > 0 : *row + 1 < parts[part].size()) {
        return {.part = part, .row = is_up ? *row - 1 : *row + 2};
    }
    if (is_outermost) {
        return {.part = is_up ? 0 : parts.size()};
    }
    return is_up ? PartPlace{.part = part - 1, .row = parts[part - 1].size()} : PartPlace{.part = part + 1, .row = 0};
}

} // namespace

QSize PartRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool is_heading = !index.data(place_role).value<PartPlace>().row;
    return {0, option.fontMetrics.height() + 4 + (is_heading ? part_gap + 2 : 0)};
}

void PartRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto place = index.data(place_role).value<PartPlace>();
    const QRect box = option.rect.adjusted(row_margin, place.row ? 0 : part_gap, -row_margin, 0);
    const QSizeF badge = part_badge_size(place.part, option.font);
    const QRect sign(box.left() + row_margin, box.top(), qRound(badge.width()), box.height());
    const QRect words = box.adjusted(sign.width() + 10, 0, -row_margin, 0);
    const QString text = index.data().toString();
    painter->save();
    painter->setFont(option.font);
    if (!index.flags().testFlag(Qt::ItemIsSelectable)) {
        painter->setPen(QPen(muted_color(), 1, Qt::DotLine));
        painter->drawRect(box.adjusted(0, 0, -1, -1));
        draw_row_text(*painter, box.adjusted(2 * row_margin, 0, -row_margin, 0), text, muted_color());
        painter->restore();
        return;
    }
    painter->fillRect(box, tint(series_color(place.part)));
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->setPen(QPen(option.state.testFlag(QStyle::State_HasFocus) ? accent_color() : muted_color(), 2));
        painter->drawRect(box.adjusted(1, 1, -1, -1));
    }
    if (!place.row) {
        draw_part_badge(*painter, QPointF(sign.left(), sign.top() + (sign.height() - badge.height()) / 2), place.part,
                        option.font);
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->setFont(strong);
    } else if (const QVariant verdict = index.data(verdict_role); verdict.isValid()) {
        painter->setPen(verdict_ink(verdict.value<Verdict>()));
        painter->drawText(sign, Qt::AlignCenter, verdict_sign(verdict.value<Verdict>()));
    }
    draw_row_text(*painter, words, text, option.palette.color(QPalette::Text));
    painter->restore();
}

std::vector<std::size_t> triples_at(const TripleParts& parts, const PartPlace& place) {
    const std::vector<std::size_t>& part = parts.at(place.part);
    return place.row ? std::vector{part.at(*place.row)} : part;
}

TripleParts after_move(const TripleParts& parts, const PartPlace& from, PartMove move) {
    if (move == PartMove::apart) {
        return move_triples(parts, triples_at(parts, from), {.part = from.part + 1});
    }
    if (move != PartMove::join) {
        return move_triples(parts, triples_at(parts, from), place_one_step_from(parts, from, move == PartMove::up));
    }
    return from.part == 0
               ? parts
               : move_triples(parts, parts[from.part], {.part = from.part - 1, .row = parts[from.part - 1].size()});
}

} // namespace verbena
