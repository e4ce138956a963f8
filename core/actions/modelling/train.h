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
    /// The user made them, so they get no prefix.
    bool is_ready_made = false;
    /// What the user should know of them, such as that stale texts gave none.
    std::vector<Message> notices;
};

/// What is not set, Verbena picks for the model.
struct TrainRequest {
    std::string model;
    std::variant<TrainingPairs, TrainingCorpus> data;
    /// The run's folder, which must be new or empty.
    fs::path out;
    /// These two take the place of those in `settings`.
    TrainingLength length;
    std::optional<double> learning_rate;
    TrainingSettings settings;
    /// Goes before each prompt that Verbena made.
    std::optional<std::string> prefix;
    /// For choosing the checkpoint by BERTScore.
    std::optional<Embedder> embedder;
    Hardware hardware;
    DecodingSettings decoding;
    /// Only a run that has ended can be replaced, and it stays until every check has passed.
    Overwrite overwrite = Overwrite::refuse;
};

/// Divides a whole corpus: trains on its train and unassigned entries, and never on its dev or test entries.
TrainingCorpus divide_for_training(std::span<const Entry> corpus, std::string language, NamedPrompt prompt);

/// A pair for each reference. Refuses a corpus that gives none to train on.
TrainingPairs to_pairs(const TrainingCorpus& corpus);

/// A request that has been checked, with all that was left to Verbena settled.
struct TrainingPlan {
    TrainingJob job;
    TrainingPairs pairs;
    /// Further files for the run's folder, by name.
    std::map<std::string, std::string> files;
};

/// Judges the model by its small files, and downloads no weights.
TrainingPlan plan_training(const TrainRequest& request, const Monitor& monitor);

/// Refuses a folder that the run may not have. Returns whether a run that is there has to make way.
bool check_run_destination(const fs::path& out, Overwrite overwrite, const std::string& model);

RunFolder launch_training(TrainingPlan plan, const fs::path& out, Overwrite overwrite, const Monitor& monitor);

/// Checks the request, fetches the model, makes the run's folder and starts the worker. Bad input is refused before
/// anything is written.
RunFolder start_training(const TrainRequest& request, const Monitor& monitor);

/// Waits for a run to end, passing on its progress and notices. When the monitor stops, so does the worker, and this
/// waits for its checkpoint. Throws the failure of a run that fails.
RunStatus wait_for_run(const RunFolder& run, const Monitor& monitor);

} // namespace verbena
