#include "comparing/reading/entry_listing.h"

#include "base/parallel.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

std::optional<double> ordering_value(EntryId entry, const ListingRequest& request) {
    const Scoreboard& board = *request.board;
    const Focus& focus = request.focus;
    const auto segment = board.segments.find(entry);
    if (segment == board.segments.end()) {
        return std::nullopt;
    }
    if (request.order == EntryOrder::disagreement) {
        return board.disagreement_on(segment->second);
    }
    if (request.order == EntryOrder::spread) {
        return board.spread_on(segment->second, focus.metric);
    }
    const std::optional<double> score = board.score_of(entry, focus.system, focus.metric);
    if (!is_by_difference(request.order)) {
        return score;
    }
    const std::optional<double> rival = board.score_of(entry, focus.baseline, focus.metric);
    return score && rival ? std::optional(*score - *rival) : std::nullopt;
}

bool has_lowest_first(EntryOrder order, MetricKind metric) {
    if (order == EntryOrder::disagreement || order == EntryOrder::spread) {
        return false;
    }
    return (order == EntryOrder::worst || order == EntryOrder::losses) != lower_is_better(metric);
}

} // namespace

std::vector<ListedEntry> list_entries_to_read(const ListingRequest& request, const Monitor& monitor) {
    std::vector<ListedEntry> entries;
    for (const std::size_t position : request.positions) {
        const EntryId id = request.corpus->at(position).id;
        if (std::ranges::any_of(request.systems, [id](const auto& system) { return system->outputs.contains(id); })) {
            entries.push_back({.id = id, .position = position});
        }
    }
    parallel_for(entries.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        entries[index].value = ordering_value(entries[index].id, request);
    });
    if (request.order != EntryOrder::corpus) {
        const double sign = has_lowest_first(request.order, request.focus.metric) ? 1 : -1;
        std::ranges::stable_sort(entries, {}, [sign](const ListedEntry& entry) {
            return std::pair(!entry.value, sign * entry.value.value_or(0));
        });
    }
    return entries;
}

QString order_text(EntryOrder order) {
    return QStringList{QObject::tr("In corpus order"),     QObject::tr("Worst first"),
                       QObject::tr("Best first"),          QObject::tr("Biggest losses first"),
                       QObject::tr("Biggest gains first"), QObject::tr("Most disagreement first"),
                       QObject::tr("Widest spread first")}
        .at(static_cast<int>(order));
}

QString order_column_title(EntryOrder order, MetricKind metric) {
    if (order == EntryOrder::disagreement) {
        return QObject::tr("Apart, %");
    }
    if (order == EntryOrder::spread) {
        return QObject::tr("Spread");
    }
    return (is_by_difference(order) ? QStringLiteral("Δ ") : QString()) + metric_text(metric);
}

QString order_explanation(EntryOrder order, const Focus& focus) {
    const QString metric = metric_text(focus.metric);
    if (order == EntryOrder::disagreement) {
        return QObject::tr("How far the systems' words differ from each other, from 0 to 100");
    }
    if (order == EntryOrder::spread) {
        return QObject::tr("The gap between the best and the worst system's %1").arg(metric);
    }
    return is_by_difference(order)
               ? QObject::tr("%1 of %2 less that of %3").arg(metric, to_qt(focus.system), to_qt(focus.baseline))
               : QObject::tr("%1 of %2", "a metric and a system").arg(metric, to_qt(focus.system));
}

} // namespace verbena
