#include "learning/inside/token_flow.h"

#include "learning/sandbox/inside_wording.h"
#include "style/colors.h"

#include <QPainter>

#include <algorithm>

namespace verbena {
namespace {

constexpr double token_gap = 4;
constexpr double token_bar_height = 4;

} // namespace

void TokenFlow::set_tokens(const QString& title, std::vector<TokenTile> tokens) {
    title_ = title;
    tokens_ = std::move(tokens);
    greatest_share_ = tokens_.empty() ? 0 : std::ranges::max(tokens_, {}, &TokenTile::share).share;
    selected_.reset();
    retile();
}

void TokenFlow::select(std::optional<std::size_t> token) {
    selected_ = token;
    update();
}

QString TokenFlow::caption_of(const TokenTile& token) const {
    if (token.is_forced) {
        return tr("forced");
    }
    // Most tokens of a prompt get next to no attention, and their numbers would hide the few that do.
    return look_ == Look::heat && token.share < 0.005 ? QString() : chance_text(token.share);
}

std::vector<QRectF> TokenFlow::lay_out() {
    const double tile_height = 2 * line_height() + (look_ == Look::bar ? token_bar_height + 8 : 0);
    const double narrowest = width_of(chance_text(look_ == Look::bar ? 0.999 : 0.5));
    QPointF corner(padding, padding / 2 + line_height() + 6);
    std::vector<QRectF> placed;
    placed.reserve(tokens_.size());
    for (const TokenTile& token : tokens_) {
        const double text_width = std::max({bold_width_of(token.label), narrowest, width_of(caption_of(token))});
        const double tile_width = text_width + (look_ == Look::bar ? 10 : 4);
        if (corner.x() > padding && corner.x() + tile_width > width() - padding) {
            corner = {padding, corner.y() + tile_height + token_gap};
        }
        corner.setX(placed.emplace_back(corner, QSizeF(tile_width, tile_height)).right() + token_gap);
    }
    setMinimumHeight(qRound(corner.y() + tile_height + padding / 2));
    return placed;
}

void TokenFlow::draw(QPainter& painter, std::optional<std::size_t> lit) const {
    draw_label(painter, {padding, padding / 2, width() - 2 * padding, line_height()}, Qt::AlignLeft, title_,
               muted_color());
    for (std::size_t mark = 0; mark < mark_count(); ++mark) {
        draw_token(painter, mark);
    }
    draw_halo(painter, lit);
}

void TokenFlow::draw_token(QPainter& painter, std::size_t mark) const {
    const TokenTile& token = tokens_[mark];
    const QRectF tile = tiles()[mark];
    const bool is_selected = mark == selected_;
    const bool has_bar = look_ == Look::bar;
    if (has_bar) {
        const Qt::PenStyle outline = token.is_forced ? Qt::DashLine : Qt::SolidLine;
        const QColor ink = token.is_forced ? text_color() : border_color();
        painter.setPen(is_selected ? QPen(accent_color(), 2, outline) : QPen(ink, 1, outline));
        painter.setBrush(is_selected ? tint(accent_color()) : palette().color(QPalette::Window));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(heat_color(greatest_share_ > 0 ? token.share / greatest_share_ : 0));
    }
    painter.drawRoundedRect(tile, corner_radius, corner_radius);

    const QRectF line(tile.left(), tile.top() + (has_bar ? 3 : 1), tile.width(), line_height());
    if (is_selected) {
        draw_bold_label(painter, line, token.label, text_color());
    } else {
        draw_label(painter, line, Qt::AlignHCenter, token.label, text_color());
    }
    draw_label(painter, line.translated(0, line_height() - 1), Qt::AlignHCenter, caption_of(token),
               has_bar ? muted_color() : text_color());
    if (has_bar) {
        QRectF bar(tile.left() + 5, tile.bottom() - token_bar_height - 4, tile.width() - 10, token_bar_height);
        painter.fillRect(bar, border_color());
        bar.setWidth(bar.width() * token.share);
        painter.fillRect(bar, accent_color());
    }
}

} // namespace verbena
