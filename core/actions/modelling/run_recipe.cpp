#include "actions/modelling/run_recipe.h"

#include "actions/modelling/model_language.h"
#include "recipes/read_recipe.h"
#include "text/lines.h"

namespace verbena {

TrainingJob training_of(const RunFolder& run) {
    if (!RunFolder::exists_at(run.path())) {
        throw Error(phrase("%1 is not a run; name the folder that training made."), run.path());
    }
    Job job = run.job();
    if (!std::holds_alternative<TrainingJob>(job)) {
        throw Error(phrase("%1 is a run that trains no model; name a training run."), run.path());
    }
    return std::get<TrainingJob>(std::move(job));
}

RunFolder run_record_in(const fs::path& model_folder) {
    return RunFolder(model_folder / "verbena");
}

std::optional<RunFolder> run_behind(const std::string& model) {
    std::error_code missing;
    const fs::path folder = fs::canonical(model, missing);
    if (missing) {
        return std::nullopt;
    }
    const RunFolder parent(folder.parent_path());
    for (const RunFolder& run :
         {RunFolder(folder), parent.model() == folder ? parent : RunFolder(folder), run_record_in(folder)}) {
        if (RunFolder::exists_at(run.path())) {
            return run;
        }
    }
    return std::nullopt;
}

Recipe recipe_behind(const std::string& model) {
    const std::optional<RunFolder> run = run_behind(model);
    std::error_code missing;
    if (!run || !fs::exists(run->path() / run_recipe_file, missing)) {
        return {};
    }
    const fs::path file = run->path() / run_recipe_file;
    return read_recipe({.name = run->name(), .text = read_text(file), .file = file});
}

bool has_learned(const std::string& name, const FoundModel& model, const std::string& language) {
    return model.training && (model.training->language == language ||
                              std::ranges::count(recipe_behind(name).mix.languages, language) > 0);
}

std::string prefix_behind(const std::string& name, const FoundModel& model, const Tokenizer& tokenizer) {
    const std::optional<std::string> own = recipe_behind(name).prompt.prefix;
    // Ready-made pairs get none.
    const bool was_applied = own && model.training && model.training->prompt_text.starts_with(*own);
    return was_applied && !own->empty() ? *own : usual_prefix(tokenizer, model.training);
}

} // namespace verbena
