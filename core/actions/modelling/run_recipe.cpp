#include "actions/modelling/run_recipe.h"

#include "actions/modelling/model_language.h"
#include "jobs/run_folder.h"
#include "recipes/read_recipe.h"
#include "text/lines.h"

namespace verbena {

Recipe recipe_behind(const std::string& model) {
    const RunFolder named(model);
    const RunFolder parent(named.path().parent_path());
    const RunFolder& run = parent.model() == named.path() ? parent : named;
    const fs::path file = run.path() / run_recipe_file;
    std::error_code missing;
    if (!RunFolder::exists_at(run.path()) || !fs::exists(file, missing)) {
        return {};
    }
    return read_recipe({.name = run.name(), .text = read_text(file), .file = file});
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
