#include "actions/recipes/train_recipe.h"

#include "actions/modelling/embedder.h"
#include "actions/modelling/resume.h"
#include "actions/modelling/run_recipe.h"
#include "actions/recipes/estimate_recipe.h"
#include "base/usage_error.h"
#include "jobs/resuming.h"
#include "recipes/ranges.h"
#include "recipes/write_recipe.h"

#include <ranges>

namespace verbena {
namespace {

constexpr const char* key_file = "step-key";

const std::string& model_of(const Recipe& recipe) {
    if (!recipe.model) {
        throw UsageError(phrase("Name a recipe, or the model to train (--model)."));
    }
    return *recipe.model;
}

std::string training_key(const TrainingPlan& plan) {
    StepKey key;
    TrainingJob job = plan.job;
    for (std::optional<fs::path>* folder : {&job.model_folder, &job.adapter_folder}) {
        if (*folder) {
            key.add_folder(*std::exchange(*folder, std::nullopt));
        }
    }
    if (job.embedder) {
        key.add_folder(std::exchange(job.embedder->model_folder, {}));
    }
    job.model_name.clear();
    job.prompt_name.clear();
    // Where a step is worked out, and in how many passes, does not change it.
    job.hardware = {.precision = job.hardware.precision};
    job.training.accumulation = 1;
    job.training.gradient_checkpointing = false;
    // Unless dev outputs are scored, these are only remembered.
    if (!job.training.best_by) {
        job.language.clear();
        job.decoding = {};
    }
    return key.add_settings(job).add_samples(plan.pairs.train).add_samples(plan.pairs.dev).digest();
}

/// Nothing unless the run has this key, and has a model or may yet get one.
std::optional<RunFollower> follow_training(const RunFolder& run, const std::string& key) {
    std::error_code missing;
    if (!fs::exists(run.path() / key_file, missing) || read_file(run.path() / key_file) != key) {
        return std::nullopt;
    }
    RunFollower follower(run);
    follower.update();
    return follower.status().state != RunState::finished || run.has_model() ? std::optional(follower) : std::nullopt;
}

bool has_ended_early(const std::optional<RunFollower>& follower) {
    return follower && can_resume(follower->run(), follower->status().state);
}

bool may_reuse(const RecipeRequest& request) {
    return !request.recipe.name.empty() && request.overwrite == Overwrite::refuse;
}

std::optional<RunFolder> finished_training(const RecipeRequest& request, const std::string& key) {
    if (!may_reuse(request)) {
        return std::nullopt;
    }
    const RunFolder out(fs::absolute(request.out));
    const std::optional<RunFollower> found =
        RunFolder::exists_at(out.path()) ? follow_training(out, key) : find_training(out.path().parent_path(), key);
    return found && found->status().state == RunState::finished ? std::optional(found->run()) : std::nullopt;
}

/// The copy remembers the plan's language, decoding and split.
RunFolder copy_training(const RunFolder& finished, const TrainingPlan& plan, const fs::path& out) {
    RunFolder::check_vacant(out);
    const TemporaryFolder beside(finished.path().parent_path());
    const RunFolder copy(beside / "copy");
    std::error_code failure;
    fs::copy(finished.path(), copy.path(), fs::copy_options::recursive, failure);
    if (!failure) {
        fs::remove(copy.path() / run_command_file);
        for (const auto& [name, content] : plan.files) {
            write_file(copy.path() / name, content);
        }
        const auto trained = std::get<TrainingJob>(finished.job());
        TrainingJob job = plan.job;
        job.data_hash = trained.data_hash;
        job.model_revision = trained.model_revision;
        copy.store_job(job);
        fs::rename(copy.path(), RunFolder(out).path(), failure);
    }
    if (failure) {
        throw Error(phrase("Cannot copy %1 to %2: %3."), finished.path(), out, failure.message());
    }
    return RunFolder(out);
}

/// A model whose outputs are translated knows only English, so its recipe has to remember the language that was asked
/// for, and the translation model in a way that holds from any folder.
Recipe with_translation_settled(Recipe recipe, const std::optional<std::string>& language) {
    if (!recipe.translation.outputs) {
        return recipe;
    }
    recipe.language = language ? language : recipe.language;
    std::error_code missing;
    if (std::optional<std::string>& model = recipe.translation.model; model && fs::exists(*model, missing)) {
        model = fs::absolute(*model).string();
    }
    return recipe;
}

/// Whether the run also remembers what the plan would have it remember.
bool is_run_of(const RunFolder& run, const TrainingPlan& plan) {
    return read_file(run.path() / run_recipe_file) == plan.files.at(run_recipe_file) &&
           std::get<TrainingJob>(run.job()).language == plan.job.language;
}

} // namespace

std::string language_for(const Recipe& recipe, const std::optional<std::string>& language) {
    return language.value_or(recipe.language.value_or(""));
}

void check_model_exists(const Recipe& recipe, const Monitor& monitor) {
    if (model_of(recipe) != scratch_model) {
        find_model(model_of(recipe), ModelFiles::tokenizer_and_config, monitor);
    }
}

RecipeTraining plan_recipe_training(const Recipe& recipe, TrainingPairs pairs, const StepContext& context) {
    TrainRequest request{.model = model_of(recipe),
                         .length = recipe.length,
                         .learning_rate = recipe.learning_rate,
                         .settings = recipe.training,
                         .prefix = recipe.prompt.prefix,
                         .hardware = context.hardware,
                         .decoding = recipe.decoding};
    if (recipe.training.best_by && is_bertscore(*recipe.training.best_by) && !pairs.dev.empty()) {
        request.embedder = find_embedder({.model = recipe.scoring.bertscore_model}, pairs.language, context.monitor);
    }
    request.data = std::move(pairs);
    RecipeTraining training{.plan = plan_training(request, context.monitor)};
    training.key = training_key(training.plan);
    training.plan.files = {{run_recipe_file, to_recipe_text(recipe)}, {key_file, training.key}};
    return training;
}

std::optional<RunFollower> find_training(const fs::path& runs, const std::string& key) {
    const std::vector<RunFolder> all = list_runs(runs);
    std::optional<RunFollower> unfinished;
    for (const RunFolder& run : std::views::reverse(all)) {
        std::optional<RunFollower> follower = follow_training(run, key);
        if (follower && !has_ended_early(follower)) {
            return follower;
        }
        if (!unfinished) {
            unfinished = std::move(follower);
        }
    }
    return unfinished;
}

RunFolder start_recipe(const RecipeRequest& request, const RecipeData& data, const StepContext& context) {
    const Recipe recipe = with_translation_settled(request.recipe, request.language);
    check_settings(recipe);
    const bool has_run = RunFolder::exists_at(request.out);
    if (!has_run || !(request.resumes || may_reuse(request))) {
        check_run_destination(request.out, request.overwrite, model_of(recipe));
    }
    check_before_translating(request, data, context);
    RecipeTraining training = plan_recipe_training(
        recipe, mix_samples(recipe, language_for(recipe, request.language), data, context).pairs, context);
    if (!request.command.empty()) {
        training.plan.files[run_command_file] = request.command + '\n';
    }

    if (const RunFolder out(request.out);
        has_run && (request.resumes || (may_reuse(request) && has_ended_early(follow_training(out, training.key)) &&
                                        is_run_of(out, training.plan)))) {
        // It has its disk already, but its batch must be split as at its start.
        training.plan.job.training = estimate_training(training.plan, request.out).settings;
        resume_training(out, training.plan, context.monitor);
        return out;
    }
    const std::optional<RunFolder> finished = finished_training(request, training.key);
    if (!finished) {
        return launch_training(fitted_to_machine(std::move(training.plan), request.out), request.out, request.overwrite,
                               context.monitor);
    }
    const bool is_in_place = has_run && is_run_of(*finished, training.plan);
    RunFolder run = is_in_place ? RunFolder(request.out) : copy_training(*finished, training.plan, request.out);
    context.report(RecipeStep::train, StepState::reused, Message(phrase("The run %1"), finished->name()));
    return run;
}

RecipePreview preview_recipe(const RecipeRequest& request, const RecipeData& data, StepContext context) {
    const Recipe& recipe = request.recipe;
    check_settings(recipe);
    RecipePreview preview;
    context.is_preview = true;
    context.on_step = [&preview](const StepReport& step) { preview.steps.push_back(step); };
    context.monitor.on_warning = [&preview](const Message& warning) { preview.warnings.push_back(warning); };
    preview.mixture = mix_samples(recipe, language_for(recipe, request.language), data, context);
    std::ranges::copy(preview.mixture.pairs.notices, std::back_inserter(preview.warnings));

    std::optional<RunFolder> finished;
    const bool needs_encoder = recipe.training.best_by && is_bertscore(*recipe.training.best_by);
    if (may_reuse(request) && preview.mixture.waiting.empty() && !needs_encoder && context.can_read(model_of(recipe))) {
        finished = finished_training(request, plan_recipe_training(recipe, preview.mixture.pairs, context).key);
    }
    if (finished) {
        context.report(RecipeStep::train, StepState::reused, Message(phrase("The run %1"), finished->name()));
    } else {
        context.report(RecipeStep::train, StepState::waiting, Message(phrase("%1"), model_of(recipe)));
    }
    return preview;
}

} // namespace verbena
