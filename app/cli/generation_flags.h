// The flags of the commands that have a model write about triples: what it reads, and how it searches.
#pragma once

#include "actions/modelling/generate.h"
#include "cli/flags.h"

namespace verbena {

struct GenerationFlags {
    std::optional<std::string> language;
    std::optional<std::string> prompt;
    std::vector<fs::path> dictionaries;
    std::optional<std::int64_t> beams;
    std::optional<double> repetition_penalty;
    std::optional<std::int64_t> max_new_tokens;

    /// Without a model and inputs. A project among `corpus` lends its prompts and dictionaries.
    GenerateRequest request(const CorpusSource& corpus, const Hardware& hardware) const;
};

void add_generation_flags(CLI::App& command, GenerationFlags& flags);

} // namespace verbena
