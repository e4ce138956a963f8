// How the page writes, explains and sorts scores.
#pragma once

#include "metrics/metric.h"

#include <QIcon>
#include <QSortFilterProxyModel>

#include <optional>

class QComboBox;

namespace verbena {

/// What a cell is sorted by. A cell without a value gives none.
inline constexpr int sort_role = Qt::UserRole;

/// Empty for no score.
QString score_text(std::optional<double> score);

/// `TER (lower is better)`.
QString metric_with_direction(MetricKind metric);
QString metric_tooltip(MetricKind metric);

/// What a cell that holds `score` answers for `role`.
QVariant score_cell(std::optional<double> score, int role);
/// What the header above such cells answers.
QVariant metric_header(MetricKind metric, int role);

/// A dot in the system's colour, as the theme has it now.
QIcon system_icon(std::size_t color);

/// Its items are `default_metrics`, in order.
QComboBox* make_metric_chooser(const QString& id);
MetricKind chosen_metric(const QComboBox& chooser);

/// Sorts by `sort_role`, and keeps the rows without a value last in either direction.
class ScoreSorter : public QSortFilterProxyModel {
public:
    ScoreSorter(QAbstractItemModel* source, QObject* parent);

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
};

} // namespace verbena
