#include "graph/triple_scene.h"

#include "document/qt_text.h"
#include "graph/graph_layout.h"
#include "graph/part_badge.h"
#include "style/colors.h"

#include <QFontMetricsF>
#include <QGraphicsItem>
#include <QGraphicsScene>
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <map>

namespace verbena {
namespace {

constexpr double text_width_limit = 170;
constexpr int text_flags = Qt::AlignCenter | Qt::TextWordWrap;

/// A rounded box of plain text, with its part's number at the left if it has one.
class TextBox : public QGraphicsItem {
public:
    struct Look {
        QColor fill;
        QColor outline = Qt::transparent;
        QSizeF padding;
        std::optional<std::size_t> part;
    };

    TextBox(const QString& text, const QFont& font, const Look& look, const TripleBox& role)
        : role_(role), font_(font), look_(look) {
        const QFontMetricsF metrics(font);
        text_ = metrics.elidedText(text, Qt::ElideRight, 2.6 * text_width_limit);
        const QSizeF text_size = metrics.boundingRect({0, 0, text_width_limit, 0}, text_flags, text_).size();
        badge_ = look.part ? part_badge_size(*look.part, font) : QSizeF(0, 0);
        size_ = text_size + 2 * look.padding + QSizeF(badge_.width(), 0);
        setToolTip(plain_tooltip(text));
        setZValue(1);
    }

    const TripleBox& role() const { return role_; }
    QSizeF size() const { return size_; }
    QRectF boundingRect() const override { return QRectF({}, size_).adjusted(-1, -1, 1, 1); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        const QPalette palette = QGuiApplication::palette();
        const QRectF box({}, size_);
        painter->setPen(QPen(look_.outline, 1.2));
        painter->setBrush(look_.fill);
        painter->drawRoundedRect(box, 6, 6);
        painter->setFont(font_);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(box.adjusted(badge_.width() + look_.padding.width() - 1, 0, 1 - look_.padding.width(), 0),
                          text_flags, text_);
        if (look_.part) {
            draw_part_badge(*painter, {0, (size_.height() - badge_.height()) / 2}, *look_.part, font_);
        }
    }

private:
    TripleBox role_;
    QString text_;
    QFont font_;
    Look look_;
    QSizeF badge_;
    QSizeF size_;
};

void draw_arrow(QGraphicsScene& scene, const std::vector<QPointF>& points, const QColor& color) {
    const QPointF tip = points.back();
    const QPointF shaft(tip.x() > points.front().x() ? 7 : -7, 0);
    QPainterPath line(points.front());
    for (const QPointF& point : std::span(points).subspan(1)) {
        const QPointF from = line.currentPosition();
        const QPointF to = point == tip ? tip - shaft : point;
        const double middle = (from.x() + to.x()) / 2;
        line.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    }
    scene.addPath(line, QPen(color, 1.5));
    const QPointF wing(0, 3.5);
    scene.addPolygon(QPolygonF({tip, tip - shaft + wing, tip - shaft - wing}), Qt::NoPen, color);
}

std::vector<std::optional<std::size_t>> part_of_each(std::size_t triples, const std::optional<SplitPlan>& plan) {
    std::vector<std::optional<std::size_t>> parts(triples);
    for (std::size_t part = 0; plan && part < plan->parts.size(); ++part) {
        for (const std::size_t triple : plan->parts[part]) {
            parts.at(triple) = part;
        }
    }
    return parts;
}

/// A subject has the colour of the first part that speaks of it. What is only ever an object is plain.
TextBox::Look node_look(const std::string& name, std::span<const Triple> triples,
                        const std::vector<std::optional<std::size_t>>& parts) {
    TextBox::Look look{
        .fill = QGuiApplication::palette().color(QPalette::Window), .outline = border_color(), .padding = {8, 3}};
    if (const auto first = std::ranges::find(triples, name, &Triple::subject); first != triples.end()) {
        const auto& part = parts[static_cast<std::size_t>(first - triples.begin())];
        look.outline = part ? series_color(*part) : accent_color();
        look.fill = tint(look.outline);
    }
    return look;
}

} // namespace

void draw_triples(QGraphicsScene& scene, std::span<const Triple> triples, const std::optional<SplitPlan>& plan,
                  const QFont& font) {
    scene.clear();
    const auto parts = part_of_each(triples.size(), plan);

    std::vector<GraphEdge> edges;
    std::vector<TextBox*> nodes;
    std::vector<QSizeF> node_sizes;
    const auto add_node = [&](const std::string& name) {
        nodes.push_back(
            new TextBox(to_qt(with_spaces(name)), font, node_look(name, triples, parts), {.triple = edges.size()}));
        node_sizes.push_back(nodes.back()->size());
        scene.addItem(nodes.back());
        return nodes.size() - 1;
    };
    std::map<std::string, std::size_t> known;
    const auto node_of = [&](const std::string& name) {
        return known.contains(name) ? known.at(name) : known.emplace(name, add_node(name)).first->second;
    };

    std::vector<TextBox*> labels;
    const QColor paper = QGuiApplication::palette().color(QPalette::Base);
    for (const Triple& triple : triples) {
        labels.push_back(new TextBox(to_qt(triple.predicate), font,
                                     {.fill = paper, .padding = {4, 1}, .part = parts[edges.size()]},
                                     {.triple = edges.size(), .is_predicate = true}));
        scene.addItem(labels.back());
        // A thing that points at itself is drawn twice, which reads better than a loop.
        edges.push_back({.from = node_of(triple.subject),
                         .to = triple.object == triple.subject ? add_node(triple.object) : node_of(triple.object),
                         .label = labels.back()->size()});
    }

    const GraphLayout layout = lay_out_graph(node_sizes, edges);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        nodes[node]->setPos(layout.nodes[node].topLeft());
    }
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        labels[edge]->setPos(layout.edges[edge].label.topLeft());
        draw_arrow(scene, layout.edges[edge].points, parts[edge] ? series_color(*parts[edge]) : muted_color());
    }
    scene.setSceneRect(scene.itemsBoundingRect().adjusted(-8, -8, 8, 8));
}

std::optional<TripleBox> triple_box_at(const QGraphicsScene& scene, const QPointF& place) {
    for (const QGraphicsItem* item : scene.items(place)) {
        if (const auto* box = dynamic_cast<const TextBox*>(item)) {
            return box->role();
        }
    }
    return std::nullopt;
}

const QGraphicsItem* label_of_triple(const QGraphicsScene& scene, std::size_t triple) {
    for (const QGraphicsItem* item : scene.items()) {
        const auto* box = dynamic_cast<const TextBox*>(item);
        if (box != nullptr && box->role().is_predicate && box->role().triple == triple) {
            return box;
        }
    }
    return nullptr;
}

} // namespace verbena
