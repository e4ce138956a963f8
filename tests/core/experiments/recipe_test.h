// A handful of the sample's entries in every language, and recipes that are cut down to a step.
#pragma once

#include "actions/corpora/projects.h"
#include "actions/recipes/experiment.h"
#include "recipes/overrides.h"
#include "recipes/read_recipe.h"
#include "support/support.h"

namespace verbena {

class RecipeTest : public testing::Test {
protected:
    /// Four entries to train on, and two each for dev and test. Some have several subjects.
    static Corpus few_entries() {
        std::map<Subset, int> room{{Subset::train, 4}, {Subset::dev, 2}, {Subset::test, 2}};
        Corpus entries = sample_corpus();
        std::erase_if(entries, [&room](const Entry& entry) {
            return !has_references(entry, "cy") || entry.triples.size() != 2 || room[entry.subset]-- <= 0;
        });
        return entries;
    }

    static Recipe brief(const std::string& name, const std::vector<std::string>& assignments = {}) {
        RecipeSettings settings{parse_setting("model=tiny"), parse_setting("train.max_steps=1"),
                                parse_setting("generate.max_new_tokens=3")};
        std::ranges::transform(assignments, std::back_inserter(settings), parse_setting);
        return with_settings(find_recipe(name), settings);
    }

    /// Such as `train reused`.
    static std::vector<std::string> states_of(std::span<const StepReport> reports) {
        std::vector<std::string> states;
        for (const StepReport& report : reports) {
            states.push_back(std::string(name_of(report.step)) + ' ' + std::string(name_of(report.state)));
        }
        return states;
    }

    /// A model that has learned to answer a request for a translation with one word.
    std::string train_translator() {
        const Recipe recipe = brief(
            "quick-tiny", {"mix.tasks=translation", "mix.languages=ga,mt", "train.max_steps=30", "train.batch=4"});
        RecipeData terse{.train = data.train};
        for (Entry& entry : terse.train) {
            for (Text& text : entry.texts) {
                text.content = text.language == "en" ? text.content : "Testun";
            }
        }
        const RunFolder run =
            start_recipe({.recipe = recipe, .language = "cy", .out = folder / "translator"}, terse, context);
        wait_for_run(run, {});
        steps.clear();
        return run.path();
    }

    TemporaryFolder folder;
    ScopedVariable hub_home{"HF_HOME", folder / "hub"};
    ScopedVariable hub_cache{"HF_HUB_CACHE", std::nullopt};
    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
    RecipeData data = divide_entries(few_entries());
    std::vector<StepReport> steps;
    StepContext context{.folder = folder / "steps",
                        .on_step = [this](const StepReport& step) { steps.push_back(step); }};
};

} // namespace verbena
