// What `inside` and `probe` share: which entries a model is asked about, and how.
#pragma once

#include "cli/generation_flags.h"

namespace verbena {

struct AskingFlags {
    CorpusSource corpus;
    /// From 1.
    std::optional<std::uint64_t> entry;
    /// Typed in, in place of a corpus.
    std::vector<std::string> triples;
    GenerationFlags generation;
    Hardware hardware;
    bool as_json = false;
};

void add_asking_flags(CLI::App& command, AskingFlags& flags);

/// The typed entry, the numbered one, or else the whole corpus.
Corpus entries_asked_for(const AskingFlags& flags, const Monitor& monitor);

/// Without its model and its inputs.
GenerateRequest request_asked_for(const AskingFlags& flags);

} // namespace verbena
