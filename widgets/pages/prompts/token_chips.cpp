#include "pages/prompts/token_chips.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "style/colors.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace verbena {
namespace {

constexpr int unknown_role = Qt::UserRole;
constexpr int marker_role = Qt::UserRole + 1;

class ChipDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 10, option.fontMetrics.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool is_unknown = index.data(unknown_role).toBool();
        const QColor known_color = index.data(marker_role).toBool() ? accent_color() : series_color(0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        // The outline tells an unknown token apart without its colour.
        painter->setPen(is_unknown ? QPen(error_color()) : QPen(Qt::NoPen));
        painter->setBrush(tint(is_unknown ? error_color() : known_color));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->setPen(is_unknown ? error_color() : option.palette.color(QPalette::Text));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

TokenChips::TokenChips(QWidget* parent) : QListWidget(parent) {
    named(this, "tokens", tr("Tokens"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSpacing(2);
    setViewportMargins(4, 4, 4, 4);
    setSelectionMode(NoSelection);
    setItemDelegate(new ChipDelegate(this));
}

void TokenChips::show_pieces(std::span<const Piece> pieces) {
    clear();
    for (const Piece& piece : pieces) {
        auto* chip = new QListWidgetItem(to_qt(piece.text).replace(u'▁', u'·').replace(u'\n', u'↵'), this);
        chip->setData(unknown_role, piece.is_unknown);
        chip->setData(marker_role, piece.is_marker);
        chip->setToolTip(piece.is_unknown ? tr("The model can neither read nor write this.")
                                          : tr("Token number %1. A dot stands for a space.").arg(piece.id));
    }
}

} // namespace verbena
