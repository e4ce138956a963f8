#include "comparing/state/score_display.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/colors.h"

#include <QPainter>

#include <cmath>

namespace verbena {

QString score_text(std::optional<double> score) {
    return score ? QLocale().toString(*score, 'f', 2) : QString();
}

QString difference_text(double difference) {
    const QString size = score_text(std::abs(difference));
    return size == score_text(0) ? size : (difference < 0 ? u'−' : u'+') + size;
}

QString estimate_text(const Estimate& estimate, const QString& value) {
    if (!estimate.interval) {
        return QObject::tr("%1 (too few entries for an interval)").arg(value);
    }
    return QObject::tr("%1 (95% interval: %2 to %3)")
        .arg(value, score_text(estimate.interval->low), score_text(estimate.interval->high));
}

Reading reading_of(const Estimate& estimate) {
    const Interval interval = estimate.interval.value_or(Interval{.low = estimate.score, .high = estimate.score});
    return {.value = estimate.score, .low = interval.low, .high = interval.high};
}

QString verdict_text(TestVerdict verdict) {
    return QStringList{QObject::tr("within noise"), QObject::tr("significantly better"),
                       QObject::tr("significantly worse")}
        .at(static_cast<int>(verdict));
}

QString verdict_mark(TestVerdict verdict) {
    return QStringList{QString(), "▲", "▼"}.at(static_cast<int>(verdict));
}

std::optional<std::size_t> verdict_color(TestVerdict verdict) {
    constexpr std::size_t green = 2;
    constexpr std::size_t vermilion = 4;
    if (verdict == TestVerdict::within_noise) {
        return std::nullopt;
    }
    return verdict == TestVerdict::better ? green : vermilion;
}

QString metric_with_direction(MetricKind metric) {
    return (lower_is_better(metric) ? QObject::tr("%1 (lower is better)") : QObject::tr("%1 (higher is better)"))
        .arg(metric_text(metric));
}

QString metric_tooltip(MetricKind metric) {
    return plain_tooltip(to_qt(explanation_of(metric)));
}

QIcon system_icon(std::size_t color) {
    QPixmap dot(64, 64);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(series_color(color));
    painter.drawEllipse(dot.rect().adjusted(10, 10, -10, -10));
    painter.end();

    QIcon icon(dot);
    // Qt would otherwise tint the dot of a selected row.
    icon.addPixmap(dot, QIcon::Selected);
    return icon;
}

ScoreSorter::ScoreSorter(QAbstractItemModel* source, QObject* parent) : QSortFilterProxyModel(parent) {
    setSortRole(sort_role);
    setSortLocaleAware(true);
    setSourceModel(source);
}

bool ScoreSorter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const bool has_left = left.data(sort_role).isValid();
    const bool has_right = right.data(sort_role).isValid();
    if (has_left == has_right) {
        return has_left && QSortFilterProxyModel::lessThan(left, right);
    }
    return has_left == (sortOrder() == Qt::AscendingOrder);
}

} // namespace verbena
