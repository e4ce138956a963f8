// The flags that `compare` and `report` share, and what they ask for.
#pragma once

#include "actions/comparing/comparison_source.h"
#include "actions/comparing/report.h"
#include "cli/console.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace verbena {

struct ComparisonFlags {
    ComparisonSource source;
    std::optional<std::string> baseline;
    std::optional<std::string> ngram_system;
    std::optional<std::uint64_t> resamples;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> ngram_limit;
    /// The parts that a flag fills in directly.
    ReportRequest report;
    bool as_json = false;
};

void add_comparison_flags(CLI::App& command, ComparisonFlags& flags, Console& console);

struct AskedComparison {
    Ranking ranking;
    ReportRequest report;
};
AskedComparison run_comparison(const ComparisonFlags& flags, Console& console);

/// A flag that takes names with commas between them, and may come again. `none` names nothing.
template <typename Enum>
void add_choices(CLI::App& command, const std::string& flag, std::optional<std::vector<Enum>>& target,
                 const std::string& help) {
    const auto store = [&target](const std::vector<std::string>& names) {
        target.emplace();
        for (const std::string& name : names) {
            if (const auto value = enum_named<Enum>(name); value && std::ranges::count(*target, *value) == 0) {
                target->push_back(*value);
            }
        }
    };
    std::vector<std::string> choices(enum_names<Enum>.begin(), enum_names<Enum>.end());
    choices.emplace_back("none");
    command.add_option_function<std::vector<std::string>>(flag, store, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(choices))
        ->option_text(fmt::to_string(fmt::join(enum_names<Enum>, ",")));
}

} // namespace verbena
