// The selected entry's triples as a graph, which can be zoomed, dragged and saved as a picture.
#pragma once

#include "document/document.h"

#include <QGraphicsView>

namespace verbena {

class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    enum class Coloring : std::uint8_t { plain, by_part };

    /// The ids of the view's `actions()` start with `id`.
    GraphView(Document& document, Coloring coloring, const QString& id, QWidget* parent = nullptr);

    void save_picture(const fs::path& file) const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void add_tools(const QString& id);
    void redraw();
    void fit();
    void zoom(double factor);
    void export_picture();

    Document* document_;
    Coloring coloring_;
    QWidget* tools_;
    bool is_zoomed_ = false;
};

} // namespace verbena
