#include "learning/inside/attention_grid.h"

#include "document/qt_text.h"
#include "learning/sandbox/inside_wording.h"
#include "style/colors.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace verbena {
namespace {

constexpr double most_width_for_triples = 0.3;

} // namespace

void AttentionGrid::set_attention(std::vector<Triple> triples, std::vector<AttendingWord> words) {
    triples_ = std::move(triples);
    words_ = std::move(words);
    names_.clear();
    for (const Triple& triple : triples_) {
        // Triples often share their subject, which would then be all that there is room for.
        names_.append(spoken_triple(triple).section(" | ", 1));
    }
    names_.append(tr("the rest of the prompt"));
    greatest_share_ = 0;
    for (const AttendingWord& word : words_) {
        for (const double share : word.to_triples) {
            greatest_share_ = std::max(greatest_share_, share);
        }
    }
    selected_.reset();
    retile();
}

void AttentionGrid::select(std::optional<std::size_t> word) {
    selected_ = word;
    update();
}

std::vector<QRectF> AttentionGrid::lay_out() {
    double widest_name = 0;
    for (const QString& name : std::as_const(names_)) {
        widest_name = std::max(widest_name, width_of(name));
    }
    const double left = padding + std::min(widest_name, most_width_for_triples * width()) + 8;
    const double room = width() - padding - left;
    const double band = static_cast<double>(names_.size() + 1) * row_height();
    QPointF corner(left, padding / 2 + line_height() + 4);
    std::vector<QRectF> placed;
    placed.reserve(words_.size());
    for (const AttendingWord& word : words_) {
        const double tile_width = std::min(std::max(bold_width_of(to_qt(word.text)), width_of("888")) + 4, room);
        if (corner.x() + tile_width > left + room) {
            corner = {left, corner.y() + band + line_height() / 2};
        }
        corner.setX(placed.emplace_back(corner, QSizeF(tile_width, band)).right() + 1);
    }
    setMinimumHeight(qRound(corner.y() + band + padding / 2));
    return placed;
}

QRectF AttentionGrid::row_of(const QRectF& tile, std::size_t row) const {
    return {tile.left(), tile.top() + static_cast<double>(row + 1) * row_height(), tile.width(), row_height() - 1};
}

void AttentionGrid::draw(QPainter& painter, std::optional<std::size_t> lit) const {
    draw_label(painter, {padding, padding / 2, width() - 2 * padding, line_height()}, Qt::AlignLeft,
               tr("Each word's attention, in percent. Its strongest triple is in bold."), muted_color());
    for (std::size_t mark = 0; mark < mark_count(); ++mark) {
        if (mark == 0 || tiles()[mark].top() > tiles()[mark - 1].top()) {
            draw_names(painter, tiles()[mark]);
        }
        draw_word(painter, mark);
    }
    if (selected_) {
        painter.setPen(QPen(accent_color(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(tiles().at(*selected_), corner_radius, corner_radius);
    }
    draw_halo(painter, lit);
}

void AttentionGrid::draw_names(QPainter& painter, const QRectF& first_tile) const {
    const QRectF margin(padding, first_tile.top(), first_tile.left() - padding - 8, first_tile.height());
    for (std::size_t row = 0; row <= triples_.size(); ++row) {
        draw_label(painter, row_of(margin, row), Qt::AlignRight, names_.at(static_cast<qsizetype>(row)),
                   row < triples_.size() ? text_color() : muted_color());
    }
}

void AttentionGrid::draw_word(QPainter& painter, std::size_t mark) const {
    const auto percent = [](double share) { return QLocale().toString(qRound(100 * share)); };
    const AttendingWord& word = words_[mark];
    const QRectF tile = tiles()[mark];
    draw_bold_label(painter, {tile.left(), tile.top(), tile.width(), row_height()}, to_qt(word.text), text_color());
    const auto strongest = std::ranges::max_element(word.to_triples) - word.to_triples.begin();
    for (std::size_t row = 0; row < word.to_triples.size(); ++row) {
        const double share = word.to_triples[row];
        const QRectF cell = row_of(tile, row);
        painter.fillRect(cell, heat_color(greatest_share_ > 0 ? share / greatest_share_ : 0));
        if (std::cmp_equal(row, strongest)) {
            draw_bold_label(painter, cell, percent(share), text_color());
        } else {
            draw_label(painter, cell, Qt::AlignHCenter, percent(share), text_color());
        }
    }
    draw_label(painter, row_of(tile, triples_.size()), Qt::AlignHCenter, percent(word.to_template), muted_color());
}

QString AttentionGrid::tooltip_of(std::size_t mark) const {
    const AttendingWord& word = words_.at(mark);
    QStringList lines{tr("While it wrote “%1”, the model looked at:").arg(to_qt(word.text))};
    for (std::size_t row = 0; row < word.to_triples.size(); ++row) {
        lines.append(chance_text(word.to_triples[row]) + "  " + spoken_triple(triples_.at(row)));
    }
    lines.append(chance_text(word.to_template) + "  " + names_.back());
    return lines.join(u'\n');
}

} // namespace verbena
