#include "graph/graph_view.h"

#include "controls/buttons.h"
#include "controls/context_menu.h"
#include "controls/labels.h"
#include "controls/picture_export.h"
#include "document/qt_text.h"
#include "graph/triple_scene.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QGraphicsItem>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace verbena {
namespace {

constexpr double zoom_step = 1.25;
constexpr double smallest_zoom = 0.01;
constexpr double largest_zoom = 5;
/// Below this, labels cannot be read, and it is better to scroll.
constexpr double smallest_legible_zoom = 0.5;
constexpr double scrolling_zoom = 0.8;
/// The labels of a small graph grow only a little.
constexpr double largest_fit = 1.1;

} // namespace

GraphView::GraphView(Document& document, const QString& id, QWidget* parent)
    : QGraphicsView(parent), document_(&document), tools_(new QWidget(this)) {
    named(this, id, tr("Graph of the triples"));
    setScene(new QGraphicsScene(this));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    offer_actions_in_context_menu(*this);
    setAcceptDrops(false);
    add_tools(id);
    on_theme_change(this, [this] { redraw(); });
}

void GraphView::add_tools(const QString& id) {
    auto* column = new QVBoxLayout(tools_);
    column->setContentsMargins(0, 4, 4, 4);
    column->setSpacing(0);
    const auto offer = [&](const QString& name, const QString& text, const QKeySequence& keys, const auto& slot) {
        QAction* action = add_action(
            *this, {.id = id + u'.' + name, .text = text, .icon = name, .shortcut = keys, .menu = MenuId::view});
        connect(action, &QAction::triggered, this, slot);
        add_tool(action);
    };
    offer("zoom-in", tr("Zoom in"), QKeySequence::ZoomIn, [this] { zoom(zoom_step); });
    offer("zoom-out", tr("Zoom out"), QKeySequence::ZoomOut, [this] { zoom(1 / zoom_step); });
    offer("fit", tr("Fit the graph"), tr("Ctrl+0"), [this] { frame(Framing::all); });
    offer("export", tr("Export the graph…"), {}, [this] { export_picture(); });
}

void GraphView::add_tool(QAction* action) {
    tools_->layout()->addWidget(tool_button(action));
    make_room_for_tools();
}

void GraphView::make_room_for_tools() {
    tools_->adjustSize();
    setViewportMargins(0, 0, tools_->width(), 0);
    setMinimumHeight(tools_->height());
}

void GraphView::show_triples(std::vector<Triple> shown, std::optional<SplitPlan> colored) {
    if (shown != triples_ || colored != plan_) {
        has_new_triples_ = has_new_triples_ || shown != triples_;
        triples_ = std::move(shown);
        plan_ = std::move(colored);
        redraw();
    }
}

void GraphView::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void GraphView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        make_room_for_tools();
    }
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    tools_->move(viewport()->geometry().right(), 0);
    frame(framing_);
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        setTransformationAnchor(AnchorUnderMouse);
        zoom(std::pow(zoom_step, event->angleDelta().y() / 120.0));
        setTransformationAnchor(AnchorViewCenter);
    } else {
        QGraphicsView::wheelEvent(event);
    }
}

void GraphView::redraw() {
    if (!isVisible()) {
        return;
    }
    // Hinted glyphs are spaced for one size only.
    QFont scalable = font();
    scalable.setHintingPreference(QFont::PreferNoHinting);
    draw_triples(*scene(), triples_, plan_, scalable);
    const bool starts_afresh = std::exchange(has_new_triples_, false);
    frame(starts_afresh ? Framing::legible : framing_);
    // A graph that does not fit opens where the entry begins.
    if (const QGraphicsItem* first = label_of_triple(*scene(), 0); starts_afresh && first != nullptr) {
        centerOn(first);
    }
}

void GraphView::frame(Framing framing) {
    framing_ = framing;
    if (framing == Framing::zoomed || sceneRect().isEmpty()) {
        return;
    }
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    const double factor = std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
    const bool scrolls = framing == Framing::legible && factor < smallest_legible_zoom;
    const double scale = scrolls ? scrolling_zoom : std::clamp(factor, smallest_zoom, largest_fit);
    setTransform(QTransform::fromScale(scale, scale));
}

void GraphView::zoom(double factor) {
    framing_ = Framing::zoomed;
    const double scale = std::clamp(transform().m11() * factor, smallest_zoom, largest_zoom);
    setTransform(QTransform::fromScale(scale, scale));
}

void GraphView::save_picture(const fs::path& file) const {
    const auto paint = [this](QPainter& painter, const QRect& target) { scene()->render(&painter, target); };
    save_drawing({.size = sceneRect().size().toSize(), .paint = paint}, file);
}

void GraphView::export_picture() {
    ask_to_save_picture(*this, tr("Export the graph"), std::bind_front(&GraphView::save_picture, this));
}

GraphView* graph_of_selection(Document& document, const QString& id) {
    auto* graph = new GraphView(document, id);
    const auto follow = [graph, &document] {
        const Entry* entry = document.selected_entry();
        graph->show_triples(entry != nullptr ? entry->triples : std::vector<Triple>());
    };
    follow();
    QObject::connect(&document, &Document::selection_changed, graph, follow);
    QObject::connect(&document, &Document::changed, graph, follow);
    return graph;
}

} // namespace verbena
