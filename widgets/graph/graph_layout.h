// Lays a directed graph out from left to right, in columns. Each edge's label gets a place of its own in a column
// between those of the nodes, so no label can overlap a node, another label or another edge.
#pragma once

#include <QRectF>

#include <span>
#include <vector>

namespace verbena {

struct GraphEdge {
    /// Two different nodes.
    std::size_t from = 0;
    std::size_t to = 0;
    QSizeF label;
};

struct EdgeRoute {
    QRectF label;
    /// From the border of `from` to that of `to`. The line is level at each of them.
    std::vector<QPointF> points;
};

struct GraphLayout {
    std::vector<QRectF> nodes;
    std::vector<EdgeRoute> edges;
};

GraphLayout lay_out_graph(std::span<const QSizeF> nodes, std::span<const GraphEdge> edges);

} // namespace verbena
