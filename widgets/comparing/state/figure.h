// A cell of the page's tables: a number with its margin and its mark of significance, or a name.
#pragma once

#include "charts/interval_plot.h"
#include "comparing/state/matchup.h"
#include "style/direction.h"

#include <functional>

namespace verbena {

struct Figure {
    QString text;
    /// A cell with one is a number: it is set to the right, and sorted by value.
    std::optional<double> value;
    /// The 0.95 of `± 0.95`.
    std::optional<double> margin;
    /// Against the baseline. Where it is set, room is kept for the mark.
    std::optional<TestVerdict> verdict;
    bool is_best = false;
    bool is_muted = false;
    /// A system's colour, as a dot before the text.
    std::optional<std::size_t> dot;
    QString tooltip;
    /// Gives the entries behind the figure. It must own what it reads.
    std::function<Visit()> visit;
};

/// A score as it stands among its rivals in `ranking`, which may be that of a group. It opens the ranking's entries.
Figure score_figure(const Matchup& matchup, const Ranking& ranking, std::size_t system, MetricKind metric,
                    const QString& entries_title);
/// The examined system's score less the baseline's, which the matchup must have.
Figure difference_figure(const Matchup& matchup, const Ranking& ranking, const QString& entries_title);
Figure system_figure(const Matchup& matchup, std::size_t system);
/// Opens nothing if the count is 0.
Figure count_figure(std::size_t count, std::function<Visit()> visit);

/// What the margins and marks of such scores mean.
QString marks_legend(const Matchup& matchup);
/// The same figure in a plot.
IntervalRow as_bar(const QString& name, const Figure& figure, const Estimate& estimate,
                   std::optional<std::size_t> color);

/// A cell gives its `const Figure*`.
inline constexpr int figure_role = Qt::UserRole + 1;
/// What a model answers for a cell that holds `figure`, which must outlive the answer.
QVariant figure_data(const Figure& figure, int role);
/// Null for a cell without one.
const Figure* figure_at(const QModelIndex& cell);

/// Draws margins and marks, which are no part of the text, so that a cell still copies as a number.
class FigureDelegate : public DirectedDelegate {
public:
    using DirectedDelegate::DirectedDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace verbena

Q_DECLARE_METATYPE(const verbena::Figure*)
