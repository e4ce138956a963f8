// How the page writes, explains and sorts scores.
#pragma once

#include "actions/comparing/ranking.h"
#include "charts/plot.h"

#include <QIcon>
#include <QSortFilterProxyModel>

#include <optional>

namespace verbena {

/// What a cell is sorted by. A cell without a value gives none.
inline constexpr int sort_role = Qt::UserRole;

/// Empty for no score.
QString score_text(std::optional<double> score);

/// `+0.52` or `−0.52`.
QString difference_text(double difference);
/// `54.68 (95% interval: 53.71 to 55.60)`.
QString estimate_text(const Estimate& estimate, const QString& value);
Reading reading_of(const Estimate& estimate);

/// `significantly better`, `significantly worse` or `within noise`.
QString verdict_text(TestVerdict verdict);
/// `▲` for better and `▼` for worse, so that colour is never the only sign.
QString verdict_mark(TestVerdict verdict);
/// For `series_color`. None for a difference that is within noise.
std::optional<std::size_t> verdict_color(TestVerdict verdict);

/// `TER (lower is better)`.
QString metric_with_direction(MetricKind metric);
QString metric_tooltip(MetricKind metric);

inline constexpr int number_alignment = (Qt::AlignRight | Qt::AlignVCenter).toInt();

/// A dot in the system's colour, as the theme has it now.
QIcon system_icon(std::size_t color);

/// Sorts by `sort_role`, and keeps the rows without a value last in either direction.
class ScoreSorter : public QSortFilterProxyModel {
public:
    ScoreSorter(QAbstractItemModel* source, QObject* parent);

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
};

} // namespace verbena
