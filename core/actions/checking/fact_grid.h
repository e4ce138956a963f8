// The verdict on every triple in every system's outputs and in the references, and what those add up to.
#pragma once

#include "checking/checker.h"

namespace verbena {

/// What it takes to check the texts of some segments.
struct FactBasis {
    /// By segment.
    Corpus entries;
    Checker checker;
};

/// Of the entries at `positions`, it keeps only what the check reads.
std::shared_ptr<const FactBasis> fact_basis_of(std::span<const Entry> corpus, std::span<const std::size_t> positions,
                                               Checker checker);

struct FactGrid {
    std::shared_ptr<const FactBasis> basis;
    /// By segment, and within that by system or by reference.
    std::vector<std::vector<TripleMarks>> outputs;
    std::vector<std::vector<TripleMarks>> references;
};

/// Each of `systems` has a text for each segment, and `references` a list. Blank references are absent.
FactGrid check_grid(std::shared_ptr<const FactBasis> basis, std::span<const std::span<const std::string>> systems,
                    std::span<const std::vector<std::string>> references, const Monitor& monitor);

/// The verdicts on some triples.
struct FactTally {
    /// By verdict. A triple is shared out among its entry's references, so theirs are not whole numbers.
    std::array<double, enum_names<Verdict>.size()> verdicts{};
    double evidence = 0;
    /// By verdict, the segments in which one of the triples has it, ascending.
    std::array<std::vector<std::size_t>, enum_names<Verdict>.size()> segments;
    /// Those in which one is missing or wrong.
    std::vector<std::size_t> lacking;

    double count(Verdict verdict) const { return verdicts.at(static_cast<std::size_t>(verdict)); }
    const std::vector<std::size_t>& segments_with(Verdict verdict) const {
        return segments.at(static_cast<std::size_t>(verdict));
    }
    /// From 0 to 100. None without any triple.
    std::optional<double> coverage() const;
};

/// Unlike a `Grouping`, these sort triples and not entries, so a predicate's coverage is that of its own triples.
enum class FactGrouping : std::uint8_t { all, size, position, predicate };
template <>
inline constexpr std::array enum_names<FactGrouping>{"all", "size", "position", "predicate"};
inline constexpr std::array fact_groupings{FactGrouping::size, FactGrouping::position, FactGrouping::predicate};

/// Such as "Position in the input".
Message title_of(FactGrouping grouping);

struct FactGroup {
    std::string name;
    std::size_t triples = 0;
    /// The segments that have such triples, ascending.
    std::vector<std::size_t> segments;
    std::vector<FactTally> systems;
    /// Of the entries that have references.
    FactTally references;
};

/// Sorts the triples of `segments`, which ascend, into groups: numbers in order, and predicates the most frequent
/// first.
std::vector<FactGroup> group_facts(const FactGrid& grid, std::span<const std::size_t> segments, FactGrouping grouping);

/// The references' own coverage, which is as much as a system can be expected to reach. None without references.
std::optional<double> reference_coverage(const FactGrid& grid, std::span<const std::size_t> segments);

} // namespace verbena
