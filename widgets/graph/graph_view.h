// Triples as a graph, which can be zoomed, dragged and saved as a picture.
#pragma once

#include "document/document.h"

#include <QGraphicsView>

namespace verbena {

class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    /// The ids of the view's `actions()` start with `id`.
    GraphView(Document& document, const QString& id, QWidget* parent = nullptr);

    /// With a plan, in the colours of its parts. The same triples keep their zoom and their place.
    void show_triples(std::vector<Triple> shown, std::optional<SplitPlan> colored = {});
    void add_tool(QAction* action);
    void save_picture(const fs::path& file) const;

protected:
    const std::vector<Triple>& triples() const { return triples_; }
    const std::optional<SplitPlan>& plan() const { return plan_; }

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// What decides the scale. `legible` shows as much as leaves the labels readable.
    enum class Framing : std::uint8_t { legible, all, zoomed };

    void add_tools(const QString& id);
    void make_room_for_tools();
    void redraw();
    void frame(Framing framing);
    void zoom(double factor);
    void export_picture();

    Document* document_;
    QWidget* tools_;
    std::vector<Triple> triples_;
    std::optional<SplitPlan> plan_;
    Framing framing_ = Framing::legible;
    bool has_new_triples_ = true;
};

/// A graph that follows the selected entry.
GraphView* graph_of_selection(Document& document, const QString& id);

} // namespace verbena
