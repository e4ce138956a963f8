#include "actions/recipes/test_steps.h"

#include "actions/checking/fact_grid.h"
#include "actions/checking/teachers.h"
#include "actions/recipes/data_steps.h"
#include "actions/recipes/generate_recipe.h"
#include "actions/scoring/coverage.h"
#include "actions/scoring/score.h"
#include "base/json.h"
#include "base/platform.h"
#include "base/version.h"
#include "checking/checker_cache.h"
#include "corpus/own_parts.h"
#include "text/language_title.h"

namespace verbena {
namespace {

Generation generate_texts(const ExperimentCell& cell, const NamedPrompt& prompt, const Corpus& entries,
                          const CheckerSource& facts, const StepContext& context) {
    const Recipe& recipe = cell.recipe;
    const std::string language = language_of_model(recipe, cell.language);
    StepKey key;
    key.add_settings(GenerationJob{.decoding = recipe.decoding});
    key.add(std::get<TrainingJob>(RunFolder(cell.run).job()).prompt_text);
    for (const Entry& entry : entries) {
        key.add(Json(prompt.prompt.render(entry, language, recipe.split)).dump());
        // Guidance starts with an entry's own parts, though with the same parts of the strategy's it starts whole.
        if (recipe.split.strategy == SplitStrategy::automatic && !entry.own_parts.empty()) {
            key.add(spell_parts(entry.own_parts));
        }
    }
    if (recipe.split.strategy == SplitStrategy::automatic) {
        key.add(to_text(recipe.split)).add(signature_of(checker_for(facts, language, context.monitor)));
    }
    const auto work = [&](const Monitor& monitor) {
        const Generation generation = generate({.model = cell.run,
                                                .inputs = entries,
                                                .language = language,
                                                .split = recipe.split,
                                                .facts = facts,
                                                .decoding = recipe.decoding,
                                                .hardware = context.hardware},
                                               monitor);
        Json outputs = Json::array();
        for (const Output& output : generation.outputs) {
            outputs.push_back({{"text", output.text}, {"parts", output.parts}});
        }
        return Json{{"origin", generation.origin}, {"outputs", outputs}};
    };
    const Json result =
        run_or_reuse({.step = RecipeStep::generate,
                      .detail = Message(plural("%1: texts for %2 test entries").or_one("%1: a text for %2 test entry"),
                                        language_title(language), entries.size()),
                      .model = cell.run,
                      .key = key,
                      .work = work},
                     context);

    Generation generation{.language = language, .origin = result.at("origin")};
    for (const Json& output : result.at("outputs")) {
        generation.outputs.push_back({.text = output.at("text"), .parts = output.at("parts")});
    }
    return generation;
}

Generation translate_outputs(const Generation& english, const Translator& translator, const StepContext& context) {
    TranslateRequest request{.translator = translator};
    std::ranges::transform(english.outputs, std::back_inserter(request.texts), &Output::text);
    const Json texts = run_or_reuse(
        {.step = RecipeStep::translate,
         .detail =
             Message(phrase("%1: the English outputs, by %2"), language_title(translator.language), translator.model),
         .model = translator.model,
         .key = StepKey().add(Json(request.texts).dump()).add(translator.language),
         .work = [&request](const Monitor& monitor) { return Json(translate_texts(request, monitor).texts); }},
        context);
    return with_translations(english, translator, texts.get<std::vector<std::string>>());
}

Json score_metrics(const ScoreRequest& request, const Monitor& monitor) {
    const ScoreReport report = score(request, monitor);
    if (!report.unavailable.empty()) {
        const UnavailableMetric& missing = report.unavailable.front();
        throw Error(phrase("%1 is not available: %2"), title_of(missing.kind), missing.reason);
    }
    for (const Message& remark : report.systems.front().remarks) {
        monitor.warn(Message(phrase("%1: %2"), request.systems.front().name, remark));
    }
    Json scores = Json::array();
    for (const MetricScore& scored : report.systems.front().scores) {
        scores.push_back({{"metric", scored.kind()}, {"score", scored.total()}, {"signature", scored.signature()}});
    }
    return scores;
}

} // namespace

CheckerSource checker_source_for(const Recipe& recipe, const Corpus& entries, const RecipeData& data) {
    if (recipe.split.strategy != SplitStrategy::automatic &&
        std::ranges::count(recipe.scoring.metrics, MetricKind::coverage) == 0) {
        return {};
    }
    return {.corpus = std::make_shared<const Corpus>(entries),
            .checks_all = true,
            .more_teachers = std::make_shared<const Corpus>(data.train),
            .writings = data.facts,
            .cache = std::make_shared<CheckerCache>()};
}

System generate_step(const ExperimentCell& cell, const NamedPrompt& prompt, const Corpus& entries,
                     const CheckerSource& facts, const StepContext& context) {
    Generation generation = generate_texts(cell, prompt, entries, facts, context);
    if (generation.language != cell.language) {
        generation =
            translate_outputs(generation, translator_of(cell.recipe, cell.language, context.hardware), context);
    }
    return to_system(cell.variant, entries, std::move(generation));
}

ScoreRequest request_to_score(std::span<const std::shared_ptr<const System>> systems, const Corpus& entries,
                              const ScoringChoice& scoring, const CheckerSource& facts, const Monitor& monitor) {
    Comparison comparison = line_up(entries, systems, systems.front()->language);
    ScoreRequest& request = comparison.request;
    request.profile = scoring.profile;
    request.metrics = scoring.metrics;
    request.bertscore.model = scoring.bertscore_model;
    request.wants_side_scores = false;
    prepare_coverage(comparison, entries, facts, monitor);
    return std::move(request);
}

std::vector<CellScore> score_step(const System& system, const Corpus& entries, const ScoringChoice& scoring,
                                  const CheckerSource& facts, const StepContext& context) {
    const ScoreRequest request =
        request_to_score(std::array{std::make_shared<const System>(system)}, entries, scoring, facts, context.monitor);
    Json inputs = Json::array({request.systems.front().texts, request.references, request.language, request.profile,
                               request.metrics, environment("VERBENA_METEOR_DATA"), version()});
    if (request.facts != nullptr) {
        inputs.push_back(signature_of(request.facts->checker));
        inputs.push_back(facts.writings);
    }
    const bool runs_encoder = std::ranges::any_of(scoring.metrics, is_bertscore);
    const Json result =
        run_or_reuse({.step = RecipeStep::score,
                      .detail = Message(phrase("By the profile %1"), name_of(scoring.profile)),
                      .model = runs_encoder ? scoring.bertscore_model.value_or("") : "",
                      .key = StepKey().add(inputs.dump()),
                      .work = [&request](const Monitor& monitor) { return score_metrics(request, monitor); }},
                     context);
    std::vector<CellScore> scores;
    for (const Json& scored : result) {
        scores.push_back(
            {.metric = scored.at("metric"), .score = scored.at("score"), .signature = scored.at("signature")});
    }
    return scores;
}

} // namespace verbena
