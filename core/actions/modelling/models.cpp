#include "actions/modelling/models.h"

#include "jobs/run_follower.h"

#include <array>

namespace verbena {
namespace {

FoundModel model_of_run(const RunFolder& run) {
    const Job job = run.job();
    const auto* training = std::get_if<TrainingJob>(&job);
    if (training == nullptr) {
        throw Error(phrase("%1 is a run that trains no model; name a training run."), run.path());
    }
    if (run.has_model()) {
        return {.folder = run.model(), .training = *training};
    }
    RunFollower follower(run);
    follower.update();
    if (is_active(follower.status().state)) {
        throw Error(phrase("The run %1 has no checkpoint yet; wait for its first, or stop it."), run.path());
    }
    throw Error(phrase("The run %1 ended with no checkpoint; train again."), run.path());
}

/// Nothing if `name` names nothing on this machine.
std::optional<FoundModel> model_in_folder(const std::string& name) {
    std::error_code missing;
    const fs::path folder = fs::canonical(name, missing);
    if (missing) {
        return std::nullopt;
    }
    if (RunFolder::exists_at(folder)) {
        return model_of_run(RunFolder(folder));
    }
    const RunFolder parent(folder.parent_path());
    if (parent.model() == folder && RunFolder::exists_at(parent.path())) {
        return model_of_run(parent);
    }
    if (!fs::exists(folder / "config.json", missing)) {
        throw Error(phrase("%1 is not a model; name a run folder, or a model's folder with its config.json."), name);
    }
    return FoundModel{.folder = folder};
}

void check_is_hub_name(const std::string& name) {
    if (name == scratch_model) {
        throw Error(phrase("The model \"%1\" must be trained first; then name its run folder."), name);
    }
    if (name == rules_model) {
        throw Error(phrase("The baseline \"%1\" cannot be trained; train the model %2 or a pretrained T5."), name,
                    scratch_model);
    }
    if (!is_hub_name(name)) {
        throw Error(phrase("There is no model \"%1\"; name a run folder, a model folder, or a hub model such as "
                           "google-t5/t5-small."),
                    name);
    }
}

} // namespace

FoundModel find_model(const std::string& name, ModelFiles files, const Monitor& monitor) {
    if (std::optional<FoundModel> model = model_in_folder(name)) {
        return std::move(*model);
    }
    check_is_hub_name(name);
    return {.folder = fs::absolute(fetch_model(name, files, monitor))};
}

std::optional<FoundModel> find_local_model(const std::string& name, ModelFiles files) {
    if (std::optional<FoundModel> model = model_in_folder(name)) {
        return model;
    }
    check_is_hub_name(name);
    if (const std::optional<fs::path> folder = find_cached_model(name, files)) {
        return FoundModel{.folder = fs::absolute(*folder)};
    }
    return std::nullopt;
}

std::span<const SuggestedModel> suggested_models() {
    static constexpr std::array models{
        SuggestedModel{.name = scratch_model,
                       .description = phrase("Learns from your corpus alone, in any language. Needs no download.")},
        SuggestedModel{.name = "google-t5/t5-small",
                       .description = phrase("For English. 60 million weights: trains well without a GPU.")},
        SuggestedModel{.name = "google/flan-t5-small",
                       .description = phrase("For English. 77 million weights, tuned to follow instructions.")},
        SuggestedModel{.name = "google/flan-t5-base",
                       .description = phrase("For English. 248 million weights: best trained on a GPU.")},
    };
    return models;
}

} // namespace verbena
