#include "actions/recipes/estimate_recipe.h"

namespace verbena {
namespace {

TrainingPairs english_stand_ins(Recipe recipe, const RecipeData& data, const StepContext& context) {
    recipe.layers = {};
    recipe.mix = {};
    RecipeData english = data;
    english.dev_name.reset();
    return mix_samples(recipe, std::string(source_language), english, context).pairs;
}

} // namespace

RecipeEstimate estimate_recipe(const RecipeRequest& request, const RecipeData& data, const RecipePreview& preview,
                               StepContext context) {
    context.on_step = {};
    context.monitor.on_warning = {};
    Recipe recipe = request.recipe;
    // Planning would download BERTScore's encoder for it.
    recipe.training.best_by.reset();
    const bool is_translated = preview.mixture.waiting.empty();
    TrainingPairs pairs = is_translated ? preview.mixture.pairs : english_stand_ins(recipe, data, context);
    RecipeEstimate estimate{.plan = plan_recipe_training(recipe, std::move(pairs), context).plan};
    estimate.training = estimate_training(estimate.plan, request.out);

    std::vector<Message> warnings;
    if (!is_translated) {
        warnings.emplace_back(phrase("The texts are yet to be translated, so the estimate goes by the English ones, "
                                     "and leaves out the time that translating takes."));
    }
    for (const std::vector<Message>& more :
         {preview.warnings, estimate.plan.pairs.notices, estimate.training.warnings}) {
        std::ranges::copy_if(more, std::back_inserter(warnings), [&warnings](const Message& warning) {
            return std::ranges::count(warnings, warning) == 0;
        });
    }
    estimate.training.warnings = std::move(warnings);
    return estimate;
}

void check_before_translating(const RecipeRequest& request, const RecipeData& data, const StepContext& context) {
    check_model_exists(request.recipe, context.monitor);
    if (!request.recipe.translation.texts) {
        return;
    }
    const RecipePreview preview = preview_recipe(request, data, context);
    if (preview.mixture.waiting.empty()) {
        return;
    }
    if (const std::optional<Refusal> refusal = estimate_recipe(request, data, preview, context).training.refusal) {
        throw Error(refusal->reason);
    }
}

} // namespace verbena
