#include "charts/mark_keys.h"

#include "document/qt_text.h"

#include <QToolTip>
#include <QWidget>

namespace verbena {

std::optional<std::size_t> mark_after_key(const QKeyEvent& key, std::optional<std::size_t> mark, std::size_t count) {
    if (count == 0) {
        return std::nullopt;
    }
    switch (key.key()) {
    case Qt::Key_Down:
    case Qt::Key_Right:
        return mark ? (*mark + 1) % count : 0;
    case Qt::Key_Up:
    case Qt::Key_Left:
        return mark ? (*mark + count - 1) % count : 0;
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return count - 1;
    default:
        return std::nullopt;
    }
}

bool opens_mark(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

void describe_mark(QWidget& chart, QPoint place, const QString& description) {
    chart.setAccessibleDescription(description);
    QToolTip::showText(chart.mapToGlobal(place), plain_tooltip(description), &chart);
}

} // namespace verbena
