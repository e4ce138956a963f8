#include "graph/graph_layout.h"

#include "graph/columns.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

/// Lines bend in the gap before a label, and end in an arrow in the gap after it.
constexpr double column_gap = 26;

/// Each node's step from the left. Every edge leads to a later step, except those that close a cycle.
std::vector<std::size_t> rank_nodes(std::size_t count, std::span<const GraphEdge> edges) {
    std::vector<std::vector<std::size_t>> targets(count);
    for (const GraphEdge& edge : edges) {
        targets[edge.from].push_back(edge.to);
    }
    std::vector<std::size_t> finished;
    std::vector<bool> is_seen(count);
    const auto visit = [&](const auto& self, std::size_t node) -> void {
        if (is_seen[node]) {
            return;
        }
        is_seen[node] = true;
        for (const std::size_t target : targets[node]) {
            self(self, target);
        }
        finished.push_back(node);
    };
    std::vector<std::size_t> finish_time(count);
    for (std::size_t node = 0; node < count; ++node) {
        visit(visit, node);
    }
    for (std::size_t time = 0; time < count; ++time) {
        finish_time[finished[time]] = time;
    }

    // Turned to run from the later finished node to the earlier, the edges have no cycle.
    std::vector<std::vector<std::size_t>> followers(count);
    for (const GraphEdge& edge : edges) {
        const bool is_forward = finish_time[edge.from] > finish_time[edge.to];
        followers[is_forward ? edge.from : edge.to].push_back(is_forward ? edge.to : edge.from);
    }
    std::vector<std::size_t> ranks(count);
    for (const std::size_t node : finished | std::views::reverse) {
        for (const std::size_t follower : followers[node]) {
            ranks[follower] = std::max(ranks[follower], ranks[node] + 1);
        }
    }
    return ranks;
}

/// The cells that an edge passes, from left to right, with its nodes at the ends and its label second.
using Path = std::vector<std::size_t>;

Path add_path(std::vector<Cell>& cells, const GraphEdge& edge) {
    const bool is_forward = cells[edge.from].column < cells[edge.to].column;
    const std::size_t last = is_forward ? edge.to : edge.from;
    Path path{is_forward ? edge.from : edge.to};
    const auto extend = [&](std::size_t cell) {
        cells[path.back()].after.push_back(cell);
        cells[cell].before.push_back(path.back());
        path.push_back(cell);
    };
    for (std::size_t column = cells[path.front()].column + 1; column < cells[last].column; ++column) {
        cells.push_back({.column = column, .size = path.size() == 1 ? edge.label : QSizeF(0, 4)});
        extend(cells.size() - 1);
    }
    extend(last);
    return path;
}

/// Each cell's slot: as high as the cell, and as wide as its column.
std::vector<QRectF> place_slots(const std::vector<Cell>& cells) {
    std::vector<double> widths;
    for (const Cell& cell : cells) {
        widths.resize(std::max(widths.size(), cell.column + 1));
        widths[cell.column] = std::max(widths[cell.column], cell.size.width());
    }
    std::vector<double> lefts{0};
    for (const double width : widths) {
        lefts.push_back(lefts.back() + width + column_gap);
    }
    const std::vector<double> heights = arrange_columns(cells);
    std::vector<QRectF> places;
    for (const Cell& cell : cells) {
        const double top = heights[places.size()] - cell.size.height() / 2;
        places.emplace_back(lefts[cell.column], top, widths[cell.column], cell.size.height());
    }
    return places;
}

QPointF left_of(const QRectF& box) {
    return {box.left(), box.center().y()};
}

QPointF right_of(const QRectF& box) {
    return {box.right(), box.center().y()};
}

} // namespace

GraphLayout lay_out_graph(std::span<const QSizeF> nodes, std::span<const GraphEdge> edges) {
    std::vector<Cell> cells;
    for (const std::size_t rank : rank_nodes(nodes.size(), edges)) {
        cells.push_back({.column = 2 * rank, .size = nodes[cells.size()]});
    }
    std::vector<Path> paths;
    paths.reserve(edges.size());
    for (const GraphEdge& edge : edges) {
        paths.push_back(add_path(cells, edge));
    }
    const std::vector<QRectF> places = place_slots(cells);

    GraphLayout layout;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const bool is_root = cells[node].column == 0;
        const double indent = is_root ? places[node].width() - nodes[node].width() : 0;
        layout.nodes.emplace_back(places[node].topLeft() + QPointF(indent, 0), nodes[node]);
    }
    for (const Path& path : paths) {
        const GraphEdge& edge = edges[layout.edges.size()];
        // A line bends only between columns, where there is nothing to run into.
        EdgeRoute route{.label = QRectF({}, edge.label),
                        .points = {right_of(layout.nodes[path.front()]), right_of(places[path.front()])}};
        route.label.moveCenter(places[path[1]].center());
        for (std::size_t step = 1; step + 1 < path.size(); ++step) {
            route.points.push_back(left_of(places[path[step]]));
            route.points.push_back(right_of(places[path[step]]));
        }
        route.points.push_back(left_of(layout.nodes[path.back()]));
        if (path.front() != edge.from) {
            std::ranges::reverse(route.points);
        }
        layout.edges.push_back(std::move(route));
    }
    return layout;
}

} // namespace verbena
