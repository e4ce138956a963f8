#include "comparing/state/figure.h"

#include "comparing/state/score_display.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/contrast.h"

#include <QPainter>

namespace verbena {
namespace {

constexpr int cell_padding = 4;

QString margin_text(const Figure& figure) {
    return figure.margin ? u'±' + QLocale().toString(*figure.margin, 'f', *figure.margin < 9.95 ? 1 : 0) : QString();
}

int margin_width(const Figure& figure, const QFontMetrics& font) {
    // A score without an interval still lines up with those that have one.
    return figure.margin || figure.verdict ? font.horizontalAdvance("±8.8") + 3 : 0;
}

int mark_width(const Figure& figure, const QFontMetrics& font) {
    return figure.verdict ? font.horizontalAdvance(verdict_mark(TestVerdict::worse)) + 4 : 0;
}

QString spoken(const Figure& figure) {
    QStringList parts{figure.text, margin_text(figure), figure.is_best ? QObject::tr("the best") : QString()};
    if (figure.verdict && figure.verdict != TestVerdict::within_noise) {
        parts.append(verdict_text(*figure.verdict));
    }
    parts.removeAll(QString());
    return parts.join(u", ");
}

QString full_tooltip(const Figure& figure) {
    return (figure.tooltip + u'\n' + (figure.visit ? QObject::tr("Click to read the entries.") : QString())).trimmed();
}

QVariant bold_font() {
    QFont bold;
    bold.setBold(true);
    return bold;
}

} // namespace

Figure score_figure(const Matchup& matchup, const Ranking& ranking, std::size_t system, MetricKind metric,
                    const QString& entries_title) {
    const Placing placing = ranking.placing(system, metric, matchup.baseline);
    Figure figure{.text = score_text(placing.estimate.score),
                  .value = placing.estimate.score,
                  .is_best = placing.is_best && ranking.systems() > 1};
    QStringList lines{QObject::tr("%1, %2").arg(entries_title, entries_text(ranking.segments().size())),
                      matchup.name_of(system),
                      metric_text(metric) + u' ' + estimate_text(placing.estimate, figure.text)};
    if (placing.estimate.interval) {
        figure.margin = placing.estimate.interval->half_width();
    }
    if (matchup.baseline) {
        figure.verdict = placing.contrast ? verdict_of(*placing.contrast, metric) : TestVerdict::within_noise;
    }
    if (placing.contrast) {
        lines.append(QObject::tr("%1 against %2: %3 (%4)")
                         .arg(difference_text(placing.contrast->difference.score), matchup.name_of(placing.rival),
                              verdict_text(verdict_of(*placing.contrast, metric)),
                              to_qt(spell_p(placing.contrast->p))));
    }
    figure.tooltip = lines.join(u'\n');
    figure.visit = [matchup, segments = ranking.segments(), system, metric, entries_title] {
        Visit visit = matchup.visit(entries_title, segments, system);
        visit.metric = metric;
        return visit;
    };
    return figure;
}

Figure difference_figure(const Matchup& matchup, const Ranking& ranking, const QString& entries_title) {
    const Contrast contrast = ranking.contrast(matchup.system, *matchup.baseline, matchup.metric);
    const double difference = contrast.difference.score;
    const auto score_of = [&](std::size_t system) {
        return QObject::tr("%1: %2").arg(matchup.name_of(system), score_text(ranking.score(system, matchup.metric)));
    };
    const QStringList lines{QObject::tr("%1, %2").arg(entries_title, entries_text(ranking.segments().size())),
                            score_of(matchup.system), score_of(*matchup.baseline),
                            estimate_text(contrast.difference, difference_text(difference)),
                            to_qt(describe_contrast(ranking, matchup.system, *matchup.baseline, matchup.metric))};
    const bool loses = (difference < 0) != lower_is_better(matchup.metric);
    return {.text = difference_text(difference),
            .value = difference,
            .verdict = verdict_of(contrast, matchup.metric),
            .tooltip = lines.join(u'\n'),
            .visit = [matchup, segments = ranking.segments(), entries_title, loses] {
                Visit visit = matchup.visit(entries_title, segments, matchup.system);
                visit.order = loses ? EntryOrder::losses : EntryOrder::gains;
                return visit;
            }};
}

Figure system_figure(const Matchup& matchup, std::size_t system) {
    return {.text = matchup.name_of(system), .dot = matchup.colors.at(system), .tooltip = matchup.name_of(system)};
}

Figure count_figure(std::size_t count, std::function<Visit()> visit) {
    return {.text = count_text(count),
            .value = static_cast<double>(count),
            .is_muted = count == 0,
            .visit = count > 0 ? std::move(visit) : nullptr};
}

QString marks_legend(const Matchup& matchup) {
    if (!matchup.baseline) {
        return QObject::tr("± gives the 95% interval.");
    }
    return QObject::tr(
               "▲ ▼ significantly better or worse than %1 (p < %2). ± gives the 95% interval. The best is bold.")
        .arg(matchup.name_of(*matchup.baseline), QLocale().toString(significance_level));
}

IntervalRow as_bar(const QString& name, const Figure& figure, const Estimate& estimate,
                   std::optional<std::size_t> color) {
    return {.name = name,
            .reading = reading_of(estimate),
            .color = color,
            .value_text = figure.text,
            .tooltip = full_tooltip(figure)};
}

QVariant figure_data(const Figure& figure, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return figure.text;
    case Qt::AccessibleTextRole:
        return spoken(figure);
    case Qt::ToolTipRole:
        return full_tooltip(figure).isEmpty() ? QVariant() : plain_tooltip(full_tooltip(figure));
    case Qt::DecorationRole:
        return figure.dot ? system_icon(*figure.dot) : QVariant();
    case Qt::TextAlignmentRole:
        return figure.value ? number_alignment : QVariant();
    case Qt::FontRole:
        return figure.is_best ? bold_font() : QVariant();
    case Qt::ForegroundRole:
        return figure.is_muted ? muted_color() : QVariant();
    case sort_role:
        return figure.value ? QVariant(*figure.value) : QVariant(figure.text);
    case figure_role:
        return QVariant::fromValue(&figure);
    default:
        return {};
    }
}

const Figure* figure_at(const QModelIndex& cell) {
    return cell.data(figure_role).value<const Figure*>();
}

QSize FigureDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Figure& figure = *figure_at(index);
    const int trailer = margin_width(figure, option.fontMetrics) + mark_width(figure, option.fontMetrics);
    return DirectedDelegate::sizeHint(option, index) + QSize(trailer + 2 * cell_padding, 0);
}

void FigureDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Figure& figure = *figure_at(index);
    QStyleOptionViewItem style = option;
    style.font.setUnderline(figure.visit && option.state.testFlag(QStyle::State_MouseOver));
    style.state.setFlag(QStyle::State_MouseOver, false);
    style.rect.adjust(cell_padding, 0, -cell_padding, 0);
    const auto take_from_right = [&style](int width) {
        style.rect.setWidth(style.rect.width() - width);
        return QRect(style.rect.right() + 1, style.rect.top(), width, style.rect.height());
    };
    const QRect mark = take_from_right(mark_width(figure, option.fontMetrics));
    const QRect margin = take_from_right(margin_width(figure, option.fontMetrics));
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, option.palette.highlight());
    }
    DirectedDelegate::paint(painter, style, index);

    painter->save();
    painter->setPen(muted_color());
    painter->drawText(margin, Qt::AlignVCenter, margin_text(figure));
    if (const auto color = verdict_color(figure.verdict.value_or(TestVerdict::within_noise))) {
        painter->setPen(legible(series_color(*color)));
        painter->drawText(mark, Qt::AlignVCenter, verdict_mark(*figure.verdict));
    }
    painter->restore();
}

bool FigureDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) {
    QStyleOptionViewItem padded = option;
    padded.rect.adjust(cell_padding, 0, -cell_padding, 0);
    return DirectedDelegate::editorEvent(event, model, padded, index);
}

} // namespace verbena
