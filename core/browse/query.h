// What a search asks for, and where it is found in an entry.
#pragma once

#include "browse/filters.h"
#include "browse/matcher.h"
#include "browse/places.h"

namespace verbena {

/// The state of a search bar. The default finds every entry.
struct Query {
    /// An exact search or a regular expression is one term. Otherwise each word is, and each phrase in double quotes.
    /// An entry is found if it holds every term somewhere, or if the search is its number.
    Pattern search;
    Scope scope{.labels = true, .triples = true, .texts = true, .outputs = true};
    Filters filters;

    bool operator==(const Query&) const = default;
};

/// A passage that holds a term, and where.
struct Hit {
    Passage passage;
    std::vector<TextRange> ranges;
};

/// A search's terms, ready to run. A view keeps one to highlight the cells that it draws. For one thread at a time.
class SearchTerms {
public:
    /// Throws an `Error` that explains a bad regular expression.
    explicit SearchTerms(const Pattern& search);

    std::span<Matcher> matchers() { return matchers_; }

    /// Whether each term is in one of the passages.
    bool all_occur_in(std::span<const Passage> passages);

    /// Where any term is in `text`: in order, and without overlaps.
    std::vector<TextRange> ranges_in(std::string_view text);

    std::vector<Hit> hits_in(const Entry& entry, const SystemList& systems, const Scope& scope);

private:
    std::vector<Matcher> matchers_;
};

/// The position of the entry whose number the query is, if it is a number.
std::optional<std::size_t> position_asked_for(const Query& query);

/// The positions of the entries that are found, in order. For one search; `SearchIndex` answers keystrokes.
std::vector<std::size_t> find_entries(const Snapshot& snapshot, const Query& query, const Monitor& monitor = {});

} // namespace verbena
