#include "graph/graph_view.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/picture_export.h"
#include "document/qt_text.h"
#include "graph/triple_scene.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

constexpr double zoom_step = 1.25;
/// Below this, labels cannot be read, and it is better to scroll.
constexpr double smallest_fit = 0.5;

} // namespace

GraphView::GraphView(Document& document, Coloring coloring, const QString& id, QWidget* parent)
    : QGraphicsView(parent), document_(&document), coloring_(coloring), tools_(new QWidget(this)) {
    named(this, id, tr("Graph of the triples"));
    setScene(new QGraphicsScene(this));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setAcceptDrops(false);
    add_tools(id);

    connect(&document, &Document::selection_changed, this, &GraphView::redraw);
    connect(&document, &Document::changed, this, &GraphView::redraw);
    connect(&document, &Document::split_changed, this, &GraphView::redraw);
    on_theme_change(this, [this] { redraw(); });
}

void GraphView::add_tools(const QString& id) {
    auto* column = new QVBoxLayout(tools_);
    column->setContentsMargins(0, 4, 4, 4);
    column->setSpacing(0);
    const auto add_tool = [&](const QString& name, const QString& text, const QKeySequence& keys, const auto& slot) {
        QAction* action = add_action(
            *this, {.id = id + u'.' + name, .text = text, .icon = name, .shortcut = keys, .menu = MenuId::view});
        connect(action, &QAction::triggered, this, slot);
        column->addWidget(tool_button(action));
    };
    add_tool("zoom-in", tr("Zoom in"), QKeySequence::ZoomIn, [this] { zoom(zoom_step); });
    add_tool("zoom-out", tr("Zoom out"), QKeySequence::ZoomOut, [this] { zoom(1 / zoom_step); });
    add_tool("fit", tr("Fit the graph"), tr("Ctrl+0"), [this] { fit(); });
    add_tool("export", tr("Export the graph…"), {}, [this] { export_picture(); });
    tools_->adjustSize();
    setViewportMargins(0, 0, tools_->width(), 0);
    setMinimumHeight(tools_->height());
}

void GraphView::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    tools_->move(viewport()->geometry().right(), 0);
    if (!is_zoomed_) {
        fit();
    }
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
    const Entry* entry = document_->selected_entry();
    const auto triples = entry != nullptr ? std::span(entry->triples) : std::span<const Triple>();
    const auto plan =
        coloring_ == Coloring::by_part ? std::optional(plan_split(triples, document_->split())) : std::nullopt;
    // Hinted glyphs are spaced for one size only.
    QFont scalable = font();
    scalable.setHintingPreference(QFont::PreferNoHinting);
    draw_triples(*scene(), triples, plan, scalable);
    fit();
}

void GraphView::fit() {
    is_zoomed_ = false;
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    const double factor = std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
    const double scale = std::clamp(factor, smallest_fit, 1.1);
    setTransform(QTransform::fromScale(scale, scale));
}

void GraphView::zoom(double factor) {
    is_zoomed_ = true;
    const double scale = std::clamp(transform().m11() * factor, 0.05, 5.0);
    setTransform(QTransform::fromScale(scale, scale));
}

void GraphView::save_picture(const fs::path& file) const {
    const auto paint = [this](QPainter& painter, const QRect& target) { scene()->render(&painter, target); };
    save_drawing({.size = sceneRect().size().toSize(), .paint = paint}, file);
}

void GraphView::export_picture() {
    const auto file = ask_for_picture_file(this, tr("Export the graph"));
    if (!file) {
        return;
    }
    try {
        save_picture(*file);
        Q_EMIT document_->announced(tr("Saved the graph as %1.").arg(path_text(*file)), Severity::news);
    } catch (const std::exception& exception) {
        Q_EMIT document_->announced(to_qt(message_of(exception)), Severity::error);
    }
}

} // namespace verbena
