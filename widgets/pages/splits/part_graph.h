// The graph of an entry's parts. A predicate that is dragged onto another triple joins its part, and one that is
// dropped beside them starts a part.
#pragma once

#include "editing/part_edits.h"
#include "graph/graph_view.h"

namespace verbena {

class PartGraph : public GraphView {
    Q_OBJECT

public:
    explicit PartGraph(Document& document);

Q_SIGNALS:
    void parts_wanted(const verbena::TripleParts& parts);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Grip {
        QPoint place;
        std::size_t triple = 0;
    };

    /// The part of the triple under the pointer, or else the one after the last.
    std::size_t part_at(const QPoint& place) const;
    void aim_at(std::optional<QPoint> place);

    std::optional<Grip> grip_;
    /// Where something is being dragged.
    std::optional<QPoint> aim_;
};

} // namespace verbena
