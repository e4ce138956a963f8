#include "pages/correct/note_list.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/direction.h"
#include "style/focus.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace verbena {
namespace {

constexpr int note_detail_role = Qt::AccessibleDescriptionRole;
constexpr int note_key_role = Qt::UserRole;
constexpr QMargins note_margins(8, 4, 8, 4);
constexpr int note_icon_size = 16;

class NoteDelegate : public QStyledItemDelegate {
public:
    explicit NoteDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = list_->viewport()->width();
        const int room = width - note_margins.left() - note_margins.right() - indent(option, index);
        const int height =
            height_of(option, index, Qt::DisplayRole, room) + height_of(option, index, note_detail_role, room);
        return {width, height + note_margins.top() + note_margins.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(option.rect, option.palette.alternateBase());
        }
        QRect room = option.rect.marginsRemoved(note_margins);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {room.topLeft(), QSize(note_icon_size, option.fontMetrics.height())});
        painter->setPen(muted_color());
        painter->drawText(room, Qt::AlignTop, index.data(note_key_role).toString());
        room.setLeft(room.left() + indent(option, index));
        const int text_height = height_of(option, index, Qt::DisplayRole, room.width());
        painter->drawText(room.adjusted(0, text_height, 0, 0), Qt::TextWordWrap,
                          index.data(note_detail_role).toString());
        painter->setPen(option.palette.color(QPalette::Text));
        const QString text = index.data().toString();
        painter->setLayoutDirection(direction_of(text));
        painter->drawText(room, Qt::TextWordWrap, text);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            draw_focus_frame(*painter, option.rect);
        }
        painter->restore();
    }

private:
    static int indent(const QStyleOptionViewItem& option, const QModelIndex& index) {
        return std::max(note_icon_size, option.fontMetrics.horizontalAdvance(index.data(note_key_role).toString())) + 8;
    }

    static int height_of(const QStyleOptionViewItem& option, const QModelIndex& index, int role, int width) {
        const QString text = index.data(role).toString();
        return text.isEmpty() ? 0 : option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
    }

    const QListWidget* list_;
};

} // namespace

NoteList::NoteList(const QString& id, const QString& accessible_name) {
    named(this, id, accessible_name);
    setItemDelegate(new NoteDelegate(this));
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void NoteList::set_notes(const std::vector<ListedNote>& notes, const QString& placeholder) {
    placeholder_ = placeholder;
    clear();
    for (const ListedNote& note : notes) {
        auto* item = new QListWidgetItem(note.icon, note.text);
        item->setData(note_detail_role, note.detail);
        item->setData(note_key_role, note.key);
        item->setToolTip(note.tooltip.isEmpty() ? QString() : plain_tooltip(note.tooltip));
        addItem(item);
    }
    viewport()->update();
}

void NoteList::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT clicked(currentIndex());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void NoteList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setPen(muted_color());
        painter.drawText(viewport()->rect().marginsRemoved(note_margins * 2), Qt::TextWordWrap, placeholder_);
    }
}

} // namespace verbena
