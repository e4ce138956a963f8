#include "actions/library/remove_model.h"

#include "actions/library/model_facts.h"
#include "actions/modelling/models.h"
#include "jobs/run_follower.h"
#include "models/hub_cache.h"

namespace verbena {
namespace {

/// Whether `other` is an adapter for the model of `run`, or is at work on making something from it.
bool builds_on(const RunFolder& other, const RunFolder& run) {
    try {
        const Job job = other.job();
        const auto* training = std::get_if<TrainingJob>(&job);
        std::error_code missing;
        const auto is_runs = [&](const std::optional<fs::path>& folder) {
            return folder && fs::equivalent(*folder, run.model(), missing);
        };
        if (training != nullptr && is_at_work(other)) {
            return is_runs(training->model_folder) || is_runs(training->adapter_folder);
        }
        const std::optional<FoundModel> model = find_local_model(other.path(), ModelFiles::tokenizer_and_config);
        return model && model->adapter && is_runs(model->folder);
    } catch (const Error&) {
        return false;
    }
}

void check_run_can_go(const RunFolder& run) {
    // Other programs also keep a run.json, and this refuses theirs.
    run.job();
    if (is_at_work(run)) {
        throw Error(phrase("The run %1 is still at work; stop it first."), run.name());
    }
    for (const RunFolder& other : list_runs(run.path().parent_path())) {
        if (builds_on(other, run)) {
            throw Error(phrase("The run %1 needs the model of %2; remove that run first."), other.name(), run.name());
        }
    }
}

} // namespace

Message describe_removal(const LibraryModel& model) {
    if (model.place == ModelPlace::run) {
        check_run_can_go(RunFolder(model.folder));
        return Message(phrase("This deletes the run %1 for good, with its model and its record of training (%2)."),
                       title_of(model), spell_bytes(model.bytes));
    }
    if (model.place != ModelPlace::cache) {
        throw Error(phrase("%1 is neither a run nor in the cache, so Verbena leaves it alone."), model.name);
    }
    return Message(phrase("This removes %1 (%2) from a cache that Transformers and other programs share. Whatever "
                          "needs the model will download it again."),
                   model.name, spell_bytes(model.bytes));
}

void remove_model(const LibraryModel& model) {
    describe_removal(model);
    try {
        if (model.place == ModelPlace::run) {
            fs::remove_all(model.folder);
        } else {
            HubCache(model.name).remove();
        }
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot remove %1: %2."), model.folder, failure.code().message());
    }
}

} // namespace verbena
