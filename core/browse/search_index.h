// Search as you type: every entry's text, folded once.
//
// A window makes an index from a snapshot in the background, moves it to its own thread, and calls `update` after each
// change, starting with those made meanwhile. A default index gives the same answers, and fills itself at the first
// search. A regular expression gains nothing from an index and may take seconds: give it to `find_entries` in the
// background.
#pragma once

#include "browse/query.h"
#include "project/change.h"

#include <bitset>

namespace verbena {

/// For one thread at a time. It keeps no snapshot.
class SearchIndex {
public:
    SearchIndex() = default;
    explicit SearchIndex(const Snapshot& snapshot, const Monitor& monitor = {});

    /// Forgets what changed. The next search folds those entries again.
    void update(const Difference& difference);

    /// What `find_entries` gives.
    std::vector<std::size_t> find(const Snapshot& snapshot, const Query& query, const Monitor& monitor = {});

private:
    /// A bit for each run of three bytes. Most entries lack one of a term's, and their text need not be read.
    using Signature = std::bitset<1024>;

    /// Neighbouring passages of one area and language, a line each.
    struct Section {
        Area area = Area::label;
        std::string language;
        TextRange range;
    };

    struct FoldedEntry {
        EntryId id{};
        Signature signature;
        /// Empty until the entry is folded.
        std::string text;
        std::vector<Section> sections;
    };

    static Signature signature_of(std::string_view folded);
    static FoldedEntry fold_entry(const Entry& entry, const SystemList& systems);
    static bool holds(const FoldedEntry& entry, const Matcher& term, const Scope& scope);

    void catch_up(const Snapshot& snapshot, const Monitor& monitor);
    void follow_order(const Corpus& corpus);
    void follow_systems(const SystemList& systems);

    /// By position, once it has caught up.
    std::vector<FoldedEntry> entries_;
    SystemList systems_;
    std::set<EntryId> changed_;
    bool is_behind_ = true;

    /// Filters change less often than the search, and some are slow.
    std::optional<Filters> last_filters_;
    std::vector<std::size_t> filtered_;
};

} // namespace verbena
