#include "actions/inspecting/run_settings.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/run_recipe.h"
#include "actions/recipes/orders.h"
#include "text/unicode.h"

namespace verbena {
namespace {

/// The run's recipe, with all that was left to Verbena filled in as it was settled.
Recipe settled_recipe(const RunFolder& run) {
    const TrainingJob job = training_of(run);
    Recipe recipe = recipe_behind(run.path());
    recipe.model = job.model_name;
    if (!job.prompt_name.empty()) {
        recipe.prompt.name = job.prompt_name;
    }
    recipe.training = job.training;
    recipe.length = job.training.length;
    recipe.learning_rate = job.training.learning_rate;
    recipe.decoding = job.decoding;
    return recipe;
}

RunSetting one_setting(std::string key, Phrase title, std::string value) {
    return {.key = std::move(key), .title = Message(title), .values = {std::move(value)}};
}

std::vector<RunSetting> origin_of(const RunFollower& follower) {
    const TrainingJob job = training_of(follower.run());
    const RunStatus& status = follower.status();
    const Started started = status.started.value_or(Started());
    return {one_setting("model", phrase("Model"), job.model_name),
            one_setting("model_revision", phrase("Model revision"), job.model_revision),
            one_setting("language", phrase("Language"), job.language),
            one_setting("data_hash", phrase("Data hash"), job.data_hash),
            one_setting("train.seed", phrase("Seed"), std::to_string(job.training.seed)),
            one_setting("version", phrase("Verbena's version"), follower.run().made_by_version()),
            one_setting("place", phrase("Place"), status.place),
            one_setting("device", phrase("Device"), started.device),
            one_setting("precision", phrase("Precision"), started.precision),
            one_setting("ranks", phrase("Workers"), std::to_string(job.hardware.ranks))};
}

/// `Dropout` alone could be the model's or the adapter's.
Message title_with_section(const RecipeKey& key) {
    const RecipeKey* section = find_recipe_key(std::string(key.section()) + ".enabled");
    return section == nullptr || section == &key
               ? Message(key.title)
               : Message(phrase("%1: %2"), Message(section->title), Message(key.title));
}

/// The same keys in the same order for every run.
std::vector<RunSetting> all_settings_of(const RunFollower& follower) {
    std::vector<RunSetting> settings = origin_of(follower);
    const Recipe recipe = settled_recipe(follower.run());
    for (const RecipeKey& key : recipe_keys()) {
        if (key.name != "description" && std::ranges::count(settings, key.name, &RunSetting::key) == 0) {
            settings.push_back({.key = std::string(key.name),
                                .title = title_with_section(key),
                                .values = {to_typed_text(key.field.get(recipe))}});
        }
    }
    return settings;
}

} // namespace

Recipe recipe_like(const RunFolder& run) {
    const std::string language = training_of(run).language;
    // What was left to Verbena stays so, and follows a change of model.
    Recipe recipe = fs::exists(run.path() / run_recipe_file) ? recipe_behind(run.path()) : settled_recipe(run);
    recipe.title = Message(phrase("Like %1"), run.name()).text();
    recipe.description.clear();
    if (!recipe.translation.outputs && !language.empty()) {
        recipe.language = language;
    }
    return recipe;
}

std::string command_of(const RunFolder& run) {
    if (const fs::path file = run.path() / run_command_file; fs::exists(file)) {
        return std::string(trim(read_file(file)));
    }
    Recipe recipe = recipe_like(run);
    recipe.title.clear();
    const fs::path runs = fs::absolute(run.path()).parent_path();
    const std::optional<fs::path> project = project_at(runs.parent_path());
    TrainingOrder order{.language = std::exchange(recipe.language, {}).value_or(""),
                        .out = unused_path(runs, run.name()),
                        .hardware = training_of(run).hardware};
    if (!project) {
        // Its samples have been through these steps.
        recipe.translation.texts = false;
        recipe.filter.reset();
        recipe.mix = {};
    }
    order.settings = settings_of(recipe);
    CommandLine line = command_line_of("train", order, project.value_or(run.training_samples()));
    if (!project && fs::exists(run.dev_samples())) {
        line.add("--dev", run.dev_samples().string());
    }
    return line.text();
}

std::vector<RunSetting> details_of(const RunFollower& run) {
    const RecipeSettings changed = settings_of(settled_recipe(run.run()));
    const std::vector<RunSetting> origin = origin_of(run);
    std::vector<RunSetting> details = all_settings_of(run);
    std::erase_if(details, [&](const RunSetting& setting) {
        const bool is_shown = std::ranges::count(origin, setting.key, &RunSetting::key) > 0 ||
                              std::ranges::count(changed, setting.key, &RecipeSetting::key) > 0;
        return !is_shown || setting.values.front().empty();
    });
    return details;
}

std::vector<RunSetting> differences_among(std::span<const RunFollower> runs) {
    std::vector<RunSetting> rows = all_settings_of(runs.front());
    for (const RunFollower& other : runs.subspan(1)) {
        std::vector<RunSetting> its = all_settings_of(other);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].values.push_back(std::move(its[row].values.front()));
        }
    }
    std::erase_if(rows, [](const RunSetting& row) {
        return std::ranges::adjacent_find(row.values, std::ranges::not_equal_to()) == row.values.end();
    });
    return rows;
}

} // namespace verbena
