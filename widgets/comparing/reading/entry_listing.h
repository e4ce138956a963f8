// Puts the entries that have outputs in the order in which they are to be read.
#pragma once

#include "comparing/state/standings.h"

namespace verbena {

struct ListedEntry {
    EntryId id{};
    std::size_t position = 0;
    /// What it is ordered by; in the corpus's order, the system's score. None if it is not scored.
    std::optional<double> value;
};

struct ListingRequest {
    std::shared_ptr<const Corpus> corpus;
    std::vector<std::size_t> positions;
    /// An entry is listed if one of them has an output for it.
    SystemList systems;
    std::shared_ptr<const Scoreboard> board;
    Focus focus;
    EntryOrder order{};
};

/// Entries without a value come last.
std::vector<ListedEntry> list_entries_to_read(const ListingRequest& request, const Monitor& monitor);

/// Such as `Worst first`.
QString order_text(EntryOrder order);
/// Of the values.
QString order_column_title(EntryOrder order, MetricKind metric);
QString order_explanation(EntryOrder order, const Focus& focus);
constexpr bool is_by_difference(EntryOrder order) {
    return order == EntryOrder::losses || order == EntryOrder::gains;
}

} // namespace verbena
