#include "pages/splits/part_graph.h"

#include "document/qt_text.h"
#include "graph/triple_scene.h"
#include "pages/splits/part_drag.h"
#include "style/colors.h"

#include <QApplication>
#include <QDropEvent>
#include <QGraphicsItem>

#include <utility>

namespace verbena {

PartGraph::PartGraph(Document& document) : GraphView(document, "splits.graph") {
    setAcceptDrops(true);
    setAccessibleDescription(tr("Drag a predicate onto another triple to put it in that part."));
}

void PartGraph::mousePressEvent(QMouseEvent* event) {
    const std::optional<TripleBox> box = triple_box_at(*scene(), mapToScene(event->pos()));
    if (event->button() == Qt::LeftButton && box && box->is_predicate) {
        grip_ = {.place = event->pos(), .triple = box->triple};
    } else {
        GraphView::mousePressEvent(event);
    }
}

void PartGraph::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        GraphView::mouseMoveEvent(event);
    } else if ((event->pos() - grip_->place).manhattanLength() >= QApplication::startDragDistance()) {
        const std::size_t triple = std::exchange(grip_, std::nullopt)->triple;
        drag_triples(*this, {.triples = {triple}}, to_qt(triples().at(triple).predicate),
                     place_of_triple(plan()->parts, triple).part);
    }
}

void PartGraph::mouseReleaseEvent(QMouseEvent* event) {
    grip_.reset();
    GraphView::mouseReleaseEvent(event);
}

void PartGraph::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(plan() && dragged_in(*event->mimeData()));
}

void PartGraph::dragMoveEvent(QDragMoveEvent* event) {
    aim_at(event->position().toPoint());
    event->accept();
}

void PartGraph::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    aim_at({});
}

void PartGraph::dropEvent(QDropEvent* event) {
    aim_at({});
    event->accept();
    const TripleParts& parts = plan()->parts;
    const std::vector<std::size_t> moved = dragged_in(*event->mimeData()).value().triples;
    const std::size_t part = part_at(event->position().toPoint());
    if (part != place_of_triple(parts, moved.front()).part) {
        const auto last = part < parts.size() ? std::optional(parts[part].size()) : std::nullopt;
        Q_EMIT parts_wanted(move_triples(parts, moved, {.part = part, .row = last}));
    }
}

/// Rings the triples of the part that a drop would join.
void PartGraph::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const std::size_t part = aim_ ? part_at(*aim_) : 0;
    if (!aim_ || part == plan()->parts.size()) {
        return;
    }
    painter->setPen(QPen(series_color(part), 2));
    for (const std::size_t triple : plan()->parts[part]) {
        painter->drawRoundedRect(label_of_triple(*scene(), triple)->sceneBoundingRect().adjusted(-2, -1, 1, 1), 8, 8);
    }
}

std::size_t PartGraph::part_at(const QPoint& place) const {
    const std::optional<TripleBox> box = triple_box_at(*scene(), mapToScene(place));
    return box ? place_of_triple(plan()->parts, box->triple).part : plan()->parts.size();
}

void PartGraph::aim_at(std::optional<QPoint> place) {
    aim_ = place;
    viewport()->update();
}

} // namespace verbena
