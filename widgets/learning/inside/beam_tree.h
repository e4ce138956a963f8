// A beam search as a tree that grows from left to right, a column for each step.
#pragma once

#include "learning/inside/tiled_plot.h"
#include "learning/inside/tree_rows.h"

namespace verbena {

/// Each candidate that is shown is a mark, those of the last step first. Left and Right ask for another step.
class BeamTree : public TiledPlot {
    Q_OBJECT

public:
    struct Place {
        std::size_t step = 0;
        std::size_t node = 0;
    };

    void set_insight(std::shared_ptr<const Insight> insight);
    /// Hides the steps after the first `count`.
    void show_steps(std::size_t count);
    Place place_in_search(std::size_t mark) const { return marks_.at(mark).place; }

Q_SIGNALS:
    /// It may lie outside the search.
    void step_count_requested(int count);

protected:
    std::vector<QRectF> lay_out() override;
    void draw(QPainter& painter, std::optional<std::size_t> lit) const override;
    QString tooltip_of(std::size_t mark) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void moveEvent(QMoveEvent* event) override;

private:
    struct Mark {
        Place place;
        std::optional<std::size_t> parent;
        /// On the path of the winner, or before the last step, of the best candidate so far.
        bool leads = false;
    };

    const SearchNode& node_of(const Mark& mark) const { return insight_->steps[mark.place.step][mark.place.node]; }
    bool shows_all() const { return shown_ == insight_->steps.size(); }
    double top_of_rows() const { return padding + 2.6 * line_height(); }
    double width_for_texts() const { return 54.0 * fontMetrics().averageCharWidth(); }

    void draw_branch(QPainter& painter, std::size_t mark) const;
    void draw_frame(QPainter& painter, const QRectF& tile, Fate fate, bool leads) const;
    void draw_node(QPainter& painter, std::size_t mark) const;
    void draw_text_so_far(QPainter& painter, std::size_t mark) const;
    void draw_headings(QPainter& painter) const;
    void draw_legend(QPainter& painter) const;

    std::shared_ptr<const Insight> insight_ = std::make_shared<Insight>();
    TreeRows rows_;
    std::size_t shown_ = 0;
    std::vector<Mark> marks_;
};

} // namespace verbena
