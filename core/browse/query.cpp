#include "browse/query.h"

#include "base/number_parsing.h"
#include "text/folding.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// Words, and phrases in quotes. A quote that is still open runs to the end, since the user is typing it.
std::vector<std::string> split_into_terms(std::string_view search) {
    std::vector<std::string> terms;
    const auto add = [&terms](std::string_view term) {
        const std::string folded = fold(term);
        // The bars of a pasted triple are in none of its parts.
        if (!is_blank(folded) && folded != "|") {
            terms.emplace_back(trim(folded));
        }
    };
    for (bool is_quoted = false; !search.empty(); is_quoted = !is_quoted) {
        const std::string_view piece = search.substr(0, search.find('"'));
        if (is_quoted) {
            add(piece);
        } else {
            std::ranges::for_each(split_at_spaces(piece), add);
        }
        search.remove_prefix(std::min(piece.size() + 1, search.size()));
    }
    return terms;
}

} // namespace

SearchTerms::SearchTerms(const Pattern& search) {
    if (!search.exact && !search.regex) {
        for (std::string& term : split_into_terms(search.text)) {
            matchers_.emplace_back(Pattern{.text = std::move(term), .whole_words = search.whole_words});
        }
    } else if (!search.text.empty()) {
        matchers_.emplace_back(search);
    }
}

bool SearchTerms::all_occur_in(std::span<const Passage> passages) {
    return std::ranges::all_of(matchers_, [passages](Matcher& term) {
        return std::ranges::any_of(passages, [&term](const Passage& passage) { return term.occurs_in(passage.text); });
    });
}

std::vector<TextRange> SearchTerms::ranges_in(std::string_view text) {
    std::vector<TextRange> all;
    for (Matcher& term : matchers_) {
        std::ranges::copy(term.ranges_in(text), std::back_inserter(all));
    }
    std::ranges::sort(all);
    std::vector<TextRange> merged;
    for (const TextRange range : all) {
        if (!merged.empty() && range.begin < merged.back().end) {
            merged.back().end = std::max(merged.back().end, range.end);
        } else {
            merged.push_back(range);
        }
    }
    return merged;
}

std::vector<Hit> SearchTerms::hits_in(const Entry& entry, const SystemList& systems, const Scope& scope) {
    std::vector<Passage> passages;
    list_passages(entry, systems, scope, passages);
    std::vector<Hit> hits;
    for (const Passage& passage : passages) {
        if (std::vector<TextRange> ranges = ranges_in(passage.text); !ranges.empty()) {
            hits.push_back({.passage = passage, .ranges = std::move(ranges)});
        }
    }
    return hits;
}

std::optional<std::size_t> position_asked_for(const Query& query) {
    const std::size_t number = parse_number<std::size_t>(trim(query.search.text)).value_or(0);
    return number > 0 && query.scope.labels && !query.search.regex ? std::optional(number - 1) : std::nullopt;
}

std::vector<std::size_t> find_entries(const Snapshot& snapshot, const Query& query, const Monitor& monitor) {
    SearchTerms terms(query.search);
    const std::optional<std::size_t> numbered = position_asked_for(query);
    std::vector<std::size_t> positions = filter_entries(snapshot, query.filters, monitor);
    std::vector<Passage> passages;
    Watchdog watchdog(query.search, monitor);
    std::erase_if(positions, [&](std::size_t position) {
        watchdog.check();
        list_passages((*snapshot.corpus)[position], snapshot.systems, query.scope, passages);
        return position != numbered && !terms.all_occur_in(passages);
    });
    return positions;
}

} // namespace verbena
