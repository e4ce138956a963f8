// Trains a model in a worker of its own, which outlives its caller.
#pragma once

#include "actions/prompting/prompts.h"
#include "base/monitor.h"
#include "jobs/run_follower.h"

namespace verbena {

/// Entries, and how to make samples of them.
struct TrainingCorpus {
    Corpus train;
    Corpus dev;
    std::string language;
    NamedPrompt prompt;
};

/// Ready-made pairs, used as they are.
struct TrainingPairs {
    std::vector<Sample> train;
    std::vector<Sample> dev;
    /// What the pairs are in and were made with, if known. The run remembers both.
    std::string language;
    std::optional<NamedPrompt> prompt;
    /// How many references gave no pair because they are stale.
    std::size_t stale_references = 0;
};

/// What is not set, Verbena picks for the model.
struct TrainRequest {
    std::string model;
    std::variant<TrainingPairs, TrainingCorpus> data;
    /// The run's folder, which must be new or empty.
    fs::path out;
    TrainingLength length;
    std::optional<std::int64_t> batch;
    std::optional<double> learning_rate;
    std::optional<double> dropout;
    std::uint64_t seed = 1;
    Hardware hardware;
    DecodingSettings decoding;
    /// Only a run that has ended can be replaced, and it stays until every check has passed.
    Overwrite overwrite = Overwrite::refuse;
};

/// Divides a whole corpus: trains on its train and unassigned entries, and never on its dev or test entries.
TrainingCorpus divide_for_training(std::span<const Entry> corpus, std::string language, NamedPrompt prompt);

/// A pair for each reference.
TrainingPairs to_pairs(const TrainingCorpus& corpus);

/// Checks the request, fetches the model, makes the run's folder and starts the worker. Bad input is refused before
/// anything is written.
RunFolder start_training(const TrainRequest& request, const Monitor& monitor);

/// Waits for a run to end, passing on its progress and notices. When the monitor stops, so does the worker, and this
/// waits for its checkpoint. Throws the failure of a run that fails.
RunStatus wait_for_run(const RunFolder& run, const Monitor& monitor);

} // namespace verbena
