// What a user may name as a model: a hub name, a model's, an adapter's or a run's folder, or one of the two built in.
#pragma once

#include "base/monitor.h"
#include "jobs/job.h"
#include "models/hub.h"

#include <span>

namespace verbena {

/// For training: a tiny T5 and its vocabulary, both learned from the training data alone.
inline constexpr std::string_view scratch_model = "tiny";
/// For generation: the rule-based verbaliser.
inline constexpr std::string_view rules_model = "rules";

struct FoundModel {
    fs::path folder;
    /// Set if the name was an adapter's. `folder` is then its base model's.
    std::optional<fs::path> adapter;
    /// The adapter's, if it has a tokenizer of its own; otherwise the model's.
    fs::path tokenizer_folder;
    /// How it was trained, if a run of Verbena's made it.
    std::optional<TrainingJob> training;
};

/// Downloads a hub model, or an adapter's base, that is not in the cache. A file or folder called `name` comes before
/// the hub.
FoundModel find_model(const std::string& name, ModelFiles files, const Monitor& monitor);

/// The same, for callers that must not wait for the network. Nothing if it would take a download.
std::optional<FoundModel> find_local_model(const std::string& name, ModelFiles files);

/// A model that the window offers.
struct SuggestedModel {
    std::string_view name;
    Phrase description;
};

/// For training, from the smallest.
std::span<const SuggestedModel> suggested_models();
std::span<const SuggestedModel> suggested_translation_models();

} // namespace verbena
