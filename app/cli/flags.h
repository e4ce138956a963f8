// The flags that several commands share. Each writes to a variable that must outlive the parser.
#pragma once

#include "actions/corpora/inputs.h"
#include "corpus/layers.h"
#include "jobs/job.h"
#include "prompts/split_plan.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace verbena {

/// `target` is an `Enum` or an optional one.
template <typename Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, auto& target, const std::string& help) {
    const auto store = [&target](const std::string& name) { target = enum_named<Enum>(name).value_or(Enum()); };
    const std::vector<std::string> names(enum_names<Enum>.begin(), enum_names<Enum>.end());
    return command.add_option_function<std::string>(flag, store, help)
        ->check(CLI::IsMember(names))
        ->option_text(fmt::to_string(fmt::join(names, "|")));
}

/// Numbers are decimal and spelled the same in every locale.
CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<double>& target,
                        const std::string& help);
CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<std::int64_t>& target,
                        const std::string& help);
CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<std::uint64_t>& target,
                        const std::string& help);

CLI::Option* add_text(CLI::App& command, const std::string& flag, std::optional<std::string>& target,
                      const std::string& help);
/// Takes an empty value too, with which the user removes what was there.
CLI::Option* add_clearable_text(CLI::App& command, const std::string& flag, std::optional<std::string>& target,
                                const std::string& help);
CLI::Option* add_language(CLI::App& command, const std::string& flag, std::optional<std::string>& language,
                          const std::string& help);
CLI::Option* add_paths(CLI::App& command, const std::string& flag, std::vector<fs::path>& target,
                       const std::string& help);

/// `--text-lang`, and the flags for tables.
void add_hint_flags(CLI::App& command, ReadHints& hints);

/// `flag` for the paths, with `--subset`, `--skip-bad-files`, the hints and, unless the command has its own, `--refs`.
/// Returns the first.
CLI::Option* add_corpus_flags(CLI::App& command, const std::string& flag, CorpusSource& source,
                              const std::string& help);
CLI::Option* add_language_flag(CLI::App& command, std::optional<std::string>& language);
void add_prompt_flag(CLI::App& command, std::optional<std::string>& prompt);
void add_learn_from_flag(CLI::App& command, std::vector<fs::path>& paths);
void add_dictionary_flag(CLI::App& command, std::vector<fs::path>& files);
/// `--layer`, `--keep-rejected` and `--no-corrections`. Returns the first.
CLI::Option* add_layer_flags(CLI::App& command, LayerChoice& choice, const std::string& help);
/// `strategy` is a `SplitStrategy` or an optional one.
void add_split_flags(CLI::App& command, auto& strategy, std::optional<std::size_t>& max_triples) {
    add_choice<SplitStrategy>(command, "--split", strategy, "Cut each entry into parts");
    add_number(command, "--max-triples", max_triples, "The most triples in a part");
}
inline void add_split_flags(CLI::App& command, SplitSettings& split) {
    add_split_flags(command, split.strategy, split.max_triples);
}
void add_hardware_flags(CLI::App& command, Hardware& hardware);
/// `--on`, `--now` and `--memory`.
void add_placement_flags(CLI::App& command, Placement& placement);
void add_ranks_flag(CLI::App& command, Hardware& hardware);
/// `--ranks`, and what else changes how a training is done but not what it is.
void add_manner_flags(CLI::App& command, Hardware& hardware);
void add_force_flag(CLI::App& command, Overwrite& overwrite);
void add_json_flag(CLI::App& command, bool& as_json);

} // namespace verbena
