#include "pages/train/training_choices.h"

#include "actions/modelling/models.h"
#include "document/qt_text.h"

namespace verbena {

QList<ModelOffer> training_offers() {
    QList<ModelOffer> offers;
    for (const SuggestedModel& model : suggested_models()) {
        offers.append(
            {.model = to_qt(model.name), .title = to_qt(model.name), .description = to_qt(Message(model.description))});
    }
    return offers;
}

TrainingOrder basic_order(const ChosenRecipe& chosen, const std::string& model, const TrainingLength& length) {
    TrainingOrder order{.recipe = chosen.name(), .language = chosen.document().language()};
    if (!model.empty() && model != chosen.recipe().model) {
        order.settings.push_back({.key = "model", .value = model});
    }
    if (order.recipe.empty()) {
        order.settings.push_back({.key = "prompt.name", .value = chosen.document().prompt_name()});
    }
    std::ranges::move(settings_of({.length = length}), std::back_inserter(order.settings));
    return order;
}

std::function<RecipeData()> recipe_data_of(const Document& document) {
    RecipeData without_entries;
    adopt_project(without_entries, document.project());
    return [without_entries, corpus = document.shared_corpus()] { return divide_entries(*corpus, without_entries); };
}

StepContext context_for(const TrainingOrder& order, const RecipeData& data, const Monitor& monitor) {
    return {.folder = steps_folder(data.project), .hardware = order.hardware, .monitor = monitor};
}

} // namespace verbena
