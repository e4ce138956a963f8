#include "pages/prompts/token_chips.h"

#include "document/qt_text.h"
#include "style/colors.h"
#include "style/focus.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace verbena {
namespace {

enum class ChipKind : std::uint8_t { piece, marker, new_marker, unknown };
constexpr int chip_kind_role = Qt::UserRole;

ChipKind chip_kind_of(const Piece& piece, TokenId first_new) {
    if (piece.is_unknown) {
        return ChipKind::unknown;
    }
    if (piece.id >= first_new) {
        return ChipKind::new_marker;
    }
    return piece.is_marker ? ChipKind::marker : ChipKind::piece;
}

QString chip_tooltip(ChipKind kind, TokenId id) {
    switch (kind) {
    case ChipKind::unknown:
        return TokenChips::tr("The model can neither read nor write this. Training adds it to the vocabulary.");
    case ChipKind::new_marker:
        return TokenChips::tr("The model lacks this token. Training adds it to the vocabulary.");
    default:
        return TokenChips::tr("Token number %1. A dot stands for a space.").arg(id);
    }
}

QColor chip_color(ChipKind kind) {
    if (kind == ChipKind::unknown) {
        return error_color();
    }
    return kind == ChipKind::piece ? series_color(0) : accent_color();
}

/// Tells what the model lacks apart without colours.
Qt::PenStyle chip_outline(ChipKind kind) {
    if (kind == ChipKind::unknown) {
        return Qt::SolidLine;
    }
    return kind == ChipKind::new_marker ? Qt::DashLine : Qt::NoPen;
}

class ChipDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 10, option.fontMetrics.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto kind = static_cast<ChipKind>(index.data(chip_kind_role).toInt());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(chip_color(kind), 1, chip_outline(kind)));
        painter->setBrush(tint(chip_color(kind)));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->setPen(kind == ChipKind::unknown ? error_color() : option.palette.color(QPalette::Text));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            draw_focus_frame(*painter, option.rect.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }
};

} // namespace

TokenChips::TokenChips(QWidget* parent) : QListWidget(parent) {
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSpacing(2);
    setViewportMargins(4, 4, 4, 4);
    setSelectionMode(NoSelection);
    setItemDelegate(new ChipDelegate(this));
}

void TokenChips::show_pieces(std::span<const Piece> pieces, TokenId first_new) {
    clear();
    for (const Piece& piece : pieces) {
        auto* chip = new QListWidgetItem(to_qt(piece.text).replace(u'▁', u'·').replace(u'\n', u'↵'), this);
        const ChipKind kind = chip_kind_of(piece, first_new);
        chip->setData(chip_kind_role, static_cast<int>(kind));
        chip->setToolTip(chip_tooltip(kind, piece.id));
    }
}

} // namespace verbena
