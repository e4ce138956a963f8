// Measures the fact check on human texts, as they are and with faults planted in them or in their triples.
#pragma once

#include "base/files.h"
#include "facts/fact_checker.h"

namespace verbena {

inline constexpr std::array trial_languages{"en", "ru", "cy", "ga", "mt", "br"};

/// The entries of WebNLG's `subset` with their texts in `language`. Only English and Russian have a train set.
Corpus read_webnlg(const fs::path& data, std::string_view language, Subset subset);

enum class Fault : std::uint8_t {
    none,
    /// A triple is added from any other entry, from one of the same category, or with a subject of the entry's.
    added_from_any,
    added_from_category,
    added_with_subject,
    /// A number or date is off by one in its last digit or its day, or is another altogether.
    triple_slightly_changed,
    triple_wholly_changed,
    text_slightly_changed,
    text_wholly_changed,
};
inline constexpr std::size_t fault_count = 8;

struct FactTrial {
    /// Without texts.
    Entry entry;
    std::string text;
    Fault fault = Fault::none;
    /// The triple that has the fault.
    std::size_t triple = 0;
};

/// Each reference as it is, and an entry's first with each fault that can be planted. Always the same ones.
std::vector<FactTrial> make_trials(std::span<const Entry> entries, std::string_view language);

struct VerdictCounts {
    std::array<std::size_t, 4> counts{};

    std::size_t total() const;
    /// From 0 to 100.
    double percent(std::initializer_list<Verdict> verdicts) const;
};

/// For each fault, the verdicts on the triples that have it. For none, those on all triples.
std::array<VerdictCounts, fault_count> run_trials(std::span<const FactTrial> trials, const FactChecker& checker);

} // namespace verbena
