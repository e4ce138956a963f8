#include "pages/compare/score_display.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "style/colors.h"

#include <QComboBox>
#include <QPainter>

namespace verbena {
namespace {

constexpr int number_alignment = (Qt::AlignRight | Qt::AlignVCenter).toInt();

} // namespace

QString score_text(std::optional<double> score) {
    return score ? QLocale().toString(*score, 'f', 2) : QString();
}

QString metric_with_direction(MetricKind metric) {
    return (lower_is_better(metric) ? QObject::tr("%1 (lower is better)") : QObject::tr("%1 (higher is better)"))
        .arg(to_qt(title_of(metric)));
}

QString metric_tooltip(MetricKind metric) {
    return plain_tooltip(to_qt(explanation_of(metric)));
}

QVariant score_cell(std::optional<double> score, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return score_text(score);
    case Qt::TextAlignmentRole:
        return number_alignment;
    case sort_role:
        return score ? QVariant(*score) : QVariant();
    default:
        return {};
    }
}

QVariant metric_header(MetricKind metric, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return to_qt(title_of(metric));
    case Qt::ToolTipRole:
        return metric_tooltip(metric);
    case Qt::TextAlignmentRole:
        return number_alignment;
    default:
        return {};
    }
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

QComboBox* make_metric_chooser(const QString& id) {
    auto* chooser = named(new QComboBox, id, QObject::tr("Metric"));
    for (const MetricKind metric : default_metrics) {
        chooser->addItem(to_qt(title_of(metric)));
        chooser->setItemData(chooser->count() - 1, metric_tooltip(metric), Qt::ToolTipRole);
    }
    const auto explain = [chooser] { chooser->setToolTip(metric_tooltip(chosen_metric(*chooser))); };
    QObject::connect(chooser, &QComboBox::currentIndexChanged, chooser, explain);
    explain();
    return chooser;
}

MetricKind chosen_metric(const QComboBox& chooser) {
    return default_metrics.at(static_cast<std::size_t>(chooser.currentIndex()));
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
