#include "pages/splits/part_drag.h"

#include "editing/part_edits.h"
#include "style/colors.h"

#include <QDrag>
#include <QMimeData>
#include <QPainter>
#include <QWidget>

namespace verbena {
namespace {

QString drag_format(bool is_part) {
    return is_part ? "application/x-verbena-part" : "application/x-verbena-triple";
}

QPixmap drag_picture(const QWidget& source, const QString& label, std::size_t part) {
    const QFontMetrics metrics = source.fontMetrics();
    const QString text = metrics.elidedText(label, Qt::ElideRight, 36 * metrics.averageCharWidth());
    const QRect box({}, metrics.size(Qt::TextSingleLine, text) + QSize(16, 8));
    QPixmap picture(box.size() * source.devicePixelRatio());
    picture.setDevicePixelRatio(source.devicePixelRatio());
    picture.fill(tint(series_color(part)));
    QPainter painter(&picture);
    painter.setPen(series_color(part));
    painter.drawRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5));
    painter.setFont(source.font());
    painter.setPen(source.palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, text);
    return picture;
}

} // namespace

std::unique_ptr<QMimeData> to_mime_data(const Dragged& dragged) {
    auto data = std::make_unique<QMimeData>();
    data->setData(drag_format(dragged.is_part), QByteArray::fromStdString(spell_parts({dragged.triples})));
    return data;
}

std::optional<Dragged> dragged_in(const QMimeData& data) {
    for (const bool is_part : {false, true}) {
        if (data.hasFormat(drag_format(is_part))) {
            return Dragged{.triples = parse_parts(data.data(drag_format(is_part)).toStdString()).front(),
                           .is_part = is_part};
        }
    }
    return std::nullopt;
}

void drag_triples(QWidget& source, const Dragged& dragged, const QString& label, std::size_t part) {
    auto* drag = new QDrag(&source);
    drag->setMimeData(to_mime_data(dragged).release());
    drag->setPixmap(drag_picture(source, label, part));
    // Beside the pointer, where it hides nothing that the pointer aims at.
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::MoveAction);
}

} // namespace verbena
