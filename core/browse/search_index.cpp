#include "browse/search_index.h"

#include "base/parallel.h"
#include "text/folding.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace verbena {

SearchIndex::SearchIndex(const Snapshot& snapshot, const Monitor& monitor) {
    catch_up(snapshot, monitor);
}

void SearchIndex::update(const Difference& difference) {
    changed_.insert(difference.entries.begin(), difference.entries.end());
    if (!difference.entries.empty() || difference.entry_list || difference.systems) {
        is_behind_ = true;
        last_filters_.reset();
    }
}

std::vector<std::size_t> SearchIndex::find(const Snapshot& snapshot, const Query& query, const Monitor& monitor) {
    if (query.search.regex) {
        return find_entries(snapshot, query, monitor);
    }
    if (last_filters_ != query.filters) {
        filtered_ = filter_entries(snapshot, query.filters, monitor);
        last_filters_ = query.filters;
    }
    SearchTerms terms(query.search);
    if (terms.matchers().empty()) {
        return filtered_;
    }
    catch_up(snapshot, monitor);

    Signature wanted;
    for (const Matcher& term : terms.matchers()) {
        wanted |= signature_of(term.folded_phrase());
    }
    std::vector<Passage> passages;
    const auto holds_terms = [&](std::size_t position) {
        const FoldedEntry& folded = entries_[position];
        if ((folded.signature & wanted) != wanted) {
            return false;
        }
        if (query.search.exact) {
            list_passages((*snapshot.corpus)[position], snapshot.systems, query.scope, passages);
            return terms.all_occur_in(passages);
        }
        return std::ranges::all_of(terms.matchers(),
                                   [&](const Matcher& term) { return holds(folded, term, query.scope); });
    };
    const std::optional<std::size_t> numbered = position_asked_for(query);
    std::vector<std::size_t> positions;
    std::ranges::copy_if(filtered_, std::back_inserter(positions),
                         [&](std::size_t position) { return position == numbered || holds_terms(position); });
    return positions;
}

SearchIndex::Signature SearchIndex::signature_of(std::string_view folded) {
    constexpr std::uint32_t golden_ratio = 0x9E3779B1;
    constexpr int unused_bits = 32 - std::bit_width(Signature().size() - 1);
    Signature signature;
    std::uint32_t last_three = 0;
    for (std::size_t offset = 0; offset < folded.size(); ++offset) {
        last_three = (last_three << 8U | static_cast<unsigned char>(folded[offset])) & 0xFFFFFFU;
        if (offset >= 2) {
            signature[(last_three * golden_ratio) >> unused_bits] = true;
        }
    }
    return signature;
}

SearchIndex::FoldedEntry SearchIndex::fold_entry(const Entry& entry, const SystemList& systems) {
    std::vector<Passage> passages;
    list_passages(entry, systems, {.labels = true, .triples = true, .texts = true, .links = true, .outputs = true},
                  passages);
    FoldedEntry folded{.id = entry.id};
    for (const Passage& passage : passages) {
        if (folded.sections.empty() || folded.sections.back().area != passage.place.area ||
            folded.sections.back().language != passage.language) {
            folded.sections.push_back({.area = passage.place.area,
                                       .language = std::string(passage.language),
                                       .range = {.begin = folded.text.size()}});
        }
        append_folded(folded.text, passage.text);
        // No folded term holds a line break, so none is found across two passages.
        folded.text += '\n';
        folded.sections.back().range.end = folded.text.size();
    }
    folded.text.shrink_to_fit();
    folded.signature = signature_of(folded.text);
    return folded;
}

bool SearchIndex::holds(const FoldedEntry& entry, const Matcher& term, const Scope& scope) {
    return std::ranges::any_of(entry.sections, [&](const Section& section) {
        return scope.includes(section.area, section.language) && term.occurs_in_folded(section.range.of(entry.text));
    });
}

void SearchIndex::catch_up(const Snapshot& snapshot, const Monitor& monitor) {
    if (!is_behind_) {
        return;
    }
    follow_systems(snapshot.systems);
    const Corpus& corpus = *snapshot.corpus;
    if (!std::ranges::equal(entries_, corpus, {}, &FoldedEntry::id, &Entry::id)) {
        follow_order(corpus);
    }
    std::vector<std::size_t> outdated;
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        if (entries_[position].text.empty() || changed_.contains(entries_[position].id)) {
            outdated.push_back(position);
        }
    }
    parallel_for(outdated.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        entries_[outdated[index]] = fold_entry(corpus[outdated[index]], systems_);
    });
    changed_.clear();
    is_behind_ = false;
}

void SearchIndex::follow_order(const Corpus& corpus) {
    std::unordered_map<EntryId, FoldedEntry*> known(entries_.size());
    for (FoldedEntry& entry : entries_) {
        known.emplace(entry.id, &entry);
    }
    std::vector<FoldedEntry> ordered;
    ordered.reserve(corpus.size());
    for (const Entry& entry : corpus) {
        const auto found = known.extract(entry.id);
        ordered.push_back(found.empty() ? FoldedEntry{.id = entry.id} : std::move(*found.mapped()));
    }
    entries_ = std::move(ordered);
}

void SearchIndex::follow_systems(const SystemList& systems) {
    const auto forget_those_missing = [this](const SystemList& these, const SystemList& from) {
        for (const std::shared_ptr<const System>& system : these) {
            if (std::ranges::find(from, system) == from.end()) {
                std::ranges::copy(std::views::keys(system->outputs), std::inserter(changed_, changed_.end()));
            }
        }
    };
    forget_those_missing(systems_, systems);
    forget_those_missing(systems, systems_);
    systems_ = systems;
}

} // namespace verbena
