// The whole loop on the built-in sample, with no network: train the tiny model, generate, and score.
#pragma once

#include "actions/scoring/score.h"
#include "base/files.h"
#include "jobs/events.h"
#include "jobs/job.h"

namespace verbena {

struct DemoRequest {
    std::string language = "en";
    /// A new or empty folder, which becomes a project with the run and the outputs. Without it nothing is kept.
    std::optional<fs::path> out;
    /// The tiny model's default, if not set.
    std::optional<std::int64_t> steps;
};

struct DemoResult {
    Finished training;
    /// The sample's test entries in the language.
    Corpus entries;
    /// The tiny model on whole entries, the same split by subject, and the rule-based baseline.
    std::vector<NamedOutputs> outputs;
    ScoreReport scores;
};

DemoResult run_demo(const DemoRequest& request, const Monitor& monitor);

} // namespace verbena
