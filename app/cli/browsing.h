// What the commands that search, replace and list share: their flags, and how they show a place in a text.
#pragma once

#include "actions/corpora/browse.h"
#include "cli/console.h"

#include <CLI/CLI.hpp>

namespace verbena {

/// The corpus, `--outputs` and `--lang`.
void add_browse_source_flags(CLI::App& command, BrowseSource& source);
/// All but `--subset`, which comes with a corpus, and `--predicate`, which is the concordance's argument.
void add_filter_flags(CLI::App& command, Filters& filters);
void add_pattern_flags(CLI::App& command, bool& whole_words, bool& regex);
/// `--in`, which takes some of `areas` and replaces the scope's own.
void add_scope_flag(CLI::App& command, Scope& scope, const std::vector<std::string>& areas, const std::string& help);
/// `--only` and `--skip`, for the rows of a preview.
void add_row_choice_flags(CLI::App& command, RowChoice& choice);

/// Such as `triple 2 object`, `text 1 (cy)` or `output baseline (cy)`.
std::string describe_place(Place place, std::string_view language, const SystemList& systems);
JsonResult place_as_json(Place place, std::string_view language, const SystemList& systems);

/// Each `[start, end]`, counted in characters as Python's slices are.
JsonResult ranges_as_json(std::string_view text, std::span<const TextRange> ranges);

/// `text` with square brackets around each range.
std::string with_brackets(std::string_view text, std::span<const TextRange> ranges);

/// As many of `items` as `--limit` allows.
template <typename Item>
std::span<const Item> first_few(const std::vector<Item>& items, std::optional<std::uint64_t> limit) {
    return std::span(items).first(std::min(items.size(), limit.value_or(items.size())));
}

} // namespace verbena
