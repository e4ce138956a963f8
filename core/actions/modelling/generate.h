// Generates a text for each entry, whole or part by part.
#pragma once

#include "actions/prompting/prompts.h"
#include "base/files.h"
#include "base/monitor.h"
#include "checking/checker_source.h"
#include "project/system.h"

#include <variant>

namespace verbena {

/// What is not set comes from the run that trained the model, or else is Verbena's default.
struct GenerateRequest {
    std::string model;
    /// Entries, or ready-made prompts that are used as they are.
    std::variant<Corpus, std::vector<std::string>> inputs;
    std::optional<std::string> language;
    std::optional<NamedPrompt> prompt;
    /// The run's own are added to these.
    DictionarySources dictionaries;
    SplitSettings split;
    /// What teaches the check that guides `SplitStrategy::automatic`. The entries' own links always do.
    CheckerSource facts;
    /// In place of the run's. The next three go over either.
    std::optional<DecodingSettings> decoding;
    std::optional<std::int64_t> beams;
    std::optional<double> repetition_penalty;
    std::optional<std::int64_t> max_new_tokens;
    Hardware hardware;
};

struct Generation {
    /// One for each input, in order. The parts of an entry are joined with spaces.
    std::vector<Output> outputs;
    std::string language;
    /// The model and the settings, in a line.
    std::string origin;
    /// Without loading.
    double seconds = 0;
};

/// Warns of outputs that reached the length limit, and of a model that answers in markers because it is untrained.
Generation generate(const GenerateRequest& request, const Monitor& monitor);

/// The same for each of `splits`, in place of the request's own. A part that several have is generated once, so each
/// has the seconds of all.
std::vector<Generation> generate_splits(const GenerateRequest& request, std::span<const SplitSettings> splits,
                                        const Monitor& monitor);

/// A name for the system that `request` makes, such as `t5-small, split by subject`.
std::string system_name(const GenerateRequest& request);

/// Ties a generation to the entries that it was made from.
System to_system(std::string name, std::span<const Entry> entries, Generation generation);

} // namespace verbena
