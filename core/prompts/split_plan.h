// Split and generate: cutting an entry into parts that a model says one at a time.
#pragma once

#include "corpus/entry.h"

#include <optional>
#include <span>

namespace verbena {

/// `automatic` tries an entry whole, and splits it only if its text lacks a fact.
enum class SplitStrategy : std::uint8_t { whole, subject, single, automatic };
template <>
inline constexpr std::array enum_names<SplitStrategy>{"whole", "subject", "single", "auto"};

struct SplitSettings {
    SplitStrategy strategy = SplitStrategy::whole;
    /// Cuts each of the strategy's groups into parts of at most this many triples.
    std::optional<std::size_t> max_triples;

    bool operator==(const SplitSettings&) const = default;
};

/// Which triples are generated together. The Splits page draws the same value that the worker runs.
struct SplitPlan {
    std::vector<std::vector<std::size_t>> parts;

    bool operator==(const SplitPlan&) const = default;
};

/// Subjects come in order of first mention, and triples keep their order within a part. For `automatic`, this is the
/// first cut that is tried: by subject, or in halves if there is only one.
SplitPlan plan_split(std::span<const Triple> triples, const SplitSettings& settings);
/// The same, unless the entry has parts of its own: those take the place of any strategy that splits.
SplitPlan plan_split(const Entry& entry, const SplitSettings& settings);

} // namespace verbena
