#include "actions/checking/fact_grid.h"

#include "base/parallel.h"
#include "text/unicode.h"

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

void list_once(std::vector<std::size_t>& ascending, std::size_t segment) {
    if (ascending.empty() || ascending.back() != segment) {
        ascending.push_back(segment);
    }
}

void add_to_tally(FactTally& tally, const TripleMark& mark, std::size_t segment, double weight) {
    tally.verdicts.at(static_cast<std::size_t>(mark.verdict)) += weight;
    tally.evidence += weight * mark.evidence;
    list_once(tally.segments.at(static_cast<std::size_t>(mark.verdict)), segment);
    if (is_lacking(mark.verdict)) {
        list_once(tally.lacking, segment);
    }
}

void tally_references(FactTally& tally, const FactGrid& grid, std::size_t segment, std::size_t triple) {
    const std::vector<TripleMarks>& references = grid.references[segment];
    for (const TripleMarks& marks : references) {
        add_to_tally(tally, marks[triple], segment, 1 / static_cast<double>(references.size()));
    }
}

void add_to_group(FactGroup& group, const FactGrid& grid, std::size_t segment, std::size_t triple) {
    ++group.triples;
    list_once(group.segments, segment);
    const std::vector<TripleMarks>& outputs = grid.outputs[segment];
    group.systems.resize(outputs.size());
    for (std::size_t system = 0; system < outputs.size(); ++system) {
        add_to_tally(group.systems[system], outputs[system][triple], segment, 1);
    }
    tally_references(group.references, grid, segment, triple);
}

/// A number, or a predicate.
using FactGroupKey = std::pair<std::size_t, std::string_view>;

FactGroupKey key_of_triple(const Entry& entry, std::size_t triple, FactGrouping grouping) {
    switch (grouping) {
    case FactGrouping::size:
        return {entry.triples.size(), {}};
    case FactGrouping::position:
        return {triple + 1, {}};
    case FactGrouping::predicate:
        return {0, entry.triples[triple].predicate};
    case FactGrouping::all:
        break;
    }
    return {};
}

} // namespace

std::shared_ptr<const FactBasis> fact_basis_of(std::span<const Entry> corpus, std::span<const std::size_t> positions,
                                               Checker checker) {
    FactBasis basis{.checker = std::move(checker)};
    basis.entries.reserve(positions.size());
    for (const std::size_t position : positions) {
        const Entry& entry = corpus[position];
        basis.entries.push_back(
            {.id = entry.id, .triples = entry.triples, .dbpedia_links = entry.dbpedia_links, .links = entry.links});
    }
    return std::make_shared<const FactBasis>(std::move(basis));
}

FactGrid check_grid(std::shared_ptr<const FactBasis> basis, std::span<const std::span<const std::string>> systems,
                    std::span<const std::vector<std::string>> references, const Monitor& monitor) {
    FactGrid grid{.basis = std::move(basis)};
    const Corpus& entries = grid.basis->entries;
    const Checker& checker = grid.basis->checker;
    grid.outputs.resize(entries.size());
    grid.references.resize(entries.size());
    monitor.report({.activity = Message(phrase("Checking the facts"))});
    parallel_for(entries.size(), [&](std::size_t segment) {
        monitor.throw_if_stopped();
        grid.outputs[segment].reserve(systems.size());
        for (const std::span<const std::string> texts : systems) {
            grid.outputs[segment].push_back(checker.marks(entries[segment], texts[segment]));
        }
        for (const std::string& reference : references[segment]) {
            if (!is_blank(reference)) {
                grid.references[segment].push_back(checker.marks(entries[segment], reference));
            }
        }
    });
    return grid;
}

std::optional<double> FactTally::coverage() const {
    const double triples = std::reduce(verdicts.begin(), verdicts.end());
    return triples > 0 ? std::optional(100 * evidence / triples) : std::nullopt;
}

Message title_of(FactGrouping grouping) {
    constexpr std::array titles{phrase("All triples"), phrase("Triple count"), phrase("Position in the input"),
                                phrase("Predicate")};
    return Message(titles.at(static_cast<std::size_t>(grouping)));
}

std::vector<FactGroup> group_facts(const FactGrid& grid, std::span<const std::size_t> segments, FactGrouping grouping) {
    std::map<FactGroupKey, FactGroup> by_key;
    for (const std::size_t segment : segments) {
        const Entry& entry = grid.basis->entries.at(segment);
        for (std::size_t triple = 0; triple < entry.triples.size(); ++triple) {
            add_to_group(by_key[key_of_triple(entry, triple, grouping)], grid, segment, triple);
        }
    }
    std::vector<FactGroup> groups;
    groups.reserve(by_key.size());
    for (auto& [key, group] : by_key) {
        group.name = key.first > 0 ? std::to_string(key.first) : std::string(key.second);
        groups.push_back(std::move(group));
    }
    if (grouping == FactGrouping::predicate) {
        std::ranges::stable_sort(groups, std::greater(), &FactGroup::triples);
    }
    return groups;
}

std::optional<double> reference_coverage(const FactGrid& grid, std::span<const std::size_t> segments) {
    FactTally tally;
    for (const std::size_t segment : segments) {
        for (std::size_t triple = 0; triple < grid.basis->entries.at(segment).triples.size(); ++triple) {
            tally_references(tally, grid, segment, triple);
        }
    }
    return tally.coverage();
}

} // namespace verbena
