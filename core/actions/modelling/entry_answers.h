// Has a model say entries under several splits at once, so that a part which they share is generated only once.
#pragma once

#include "actions/modelling/generate.h"
#include "actions/modelling/generate_parts.h"

namespace verbena {

/// How a model is asked about a request's entries.
struct Asking {
    PromptTemplate prompt;
    std::string language;
    GenerationJob job;
};

/// The answers under each of `splits`. Each has the seconds that all of them took.
std::vector<Answers> answer_entries(const GenerateRequest& request, std::span<const SplitSettings> splits,
                                    Asking asking, const Monitor& monitor);

} // namespace verbena
