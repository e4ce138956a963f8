// A recipe is a chain of steps. One that is costly is kept under a hash of its inputs and settings, and reused.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "corpus/entry.h"
#include "jobs/job.h"

#include <nlohmann/json_fwd.hpp>

#include <span>

namespace verbena {

enum class RecipeStep : std::uint8_t { translate, filter, dictionary, mix, train, generate, score };
template <>
inline constexpr std::array enum_names<RecipeStep>{"translate", "filter",   "dictionary", "mix",
                                                   "train",     "generate", "score"};

/// Only a preview leaves steps `waiting`.
enum class StepState : std::uint8_t { waiting, done, reused };
template <>
inline constexpr std::array enum_names<StepState>{"waiting", "done", "reused"};

struct StepReport {
    RecipeStep step{};
    StepState state{};
    /// Such as "Welsh: 12 of 340 texts are dropped".
    Message detail;
};

nlohmann::ordered_json steps_as_json(std::span<const StepReport> steps);

/// Hashes contents, never paths or times.
class StepKey {
public:
    StepKey& add(std::string_view text);
    StepKey& add_samples(std::span<const Sample> samples);
    StepKey& add_entries(std::span<const Entry> entries);
    /// Only the settings that differ from their defaults, so that a version with further settings gives the same key.
    StepKey& add_settings(const TrainingJob& job);
    StepKey& add_settings(const GenerationJob& job);
    /// A hub model's revision, or else the contents of its files. Downloads no weights.
    StepKey& add_model(const std::string& name, const Monitor& monitor);
    StepKey& add_folder(const fs::path& folder);

    std::string digest() const;

private:
    std::string material_;
};

/// Where a recipe's steps are run and kept, and who hears of them.
struct StepContext {
    /// For the results of all steps but training, whose result is a run.
    fs::path folder;
    Hardware hardware;
    /// Nothing that takes long is done, and nothing is downloaded or written.
    bool is_preview = false;
    Monitor monitor;
    std::function<void(const StepReport&)> on_step;

    void report(RecipeStep step, StepState state, Message detail) const;
    /// False in a preview of a model that has not been downloaded.
    bool can_read(const std::string& model) const;
};

/// The project's `steps/`, or without a project a folder in the user's cache.
fs::path steps_folder(const std::optional<fs::path>& project);

struct CostlyStep {
    RecipeStep step{};
    Message detail;
    /// The model that it runs, which joins the key. May be empty.
    std::string model;
    StepKey key;
    std::function<nlohmann::json(const Monitor&)> work;
};

/// What the step gave before, with the warnings of then; or else what its work gives now, which is kept. In a preview,
/// null in place of the work.
nlohmann::json run_or_reuse(CostlyStep costly, const StepContext& context);

} // namespace verbena
