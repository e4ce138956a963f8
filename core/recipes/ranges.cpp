#include "recipes/ranges.h"

#include "recipes/recipe.h"
#include "text/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

// The upper limits only catch slips of the finger, and keep the worker's arithmetic from overflowing.

void check_count(Phrase setting, std::optional<std::int64_t> value, std::int64_t most) {
    if (value && (*value < 1 || *value > most)) {
        throw UsageError(phrase("%1 must be from 1 to %2, not %3."), Message(setting), most, *value);
    }
}

void check_positive(Phrase setting, std::optional<double> value, double most) {
    const bool is_in_range = !value || (*value > 0 && *value <= most);
    if (!is_in_range) {
        throw UsageError(phrase("%1 must be above 0 and at most %2, not %3."), Message(setting), fmt::to_string(most),
                         fmt::to_string(*value));
    }
}

void check_share(Phrase setting, std::optional<double> value) {
    const bool is_in_range = !value || (*value >= 0 && *value < 1);
    if (!is_in_range) {
        throw UsageError(phrase("%1 must be at least 0 and below 1, not %2."), Message(setting),
                         fmt::to_string(*value));
    }
}

void check_lora(const LoraSettings& lora) {
    check_count(phrase("LoRA's rank"), lora.rank, 4096);
    check_positive(phrase("LoRA's alpha"), lora.alpha, 1e6);
    check_share(phrase("LoRA's dropout"), lora.dropout);
    static constexpr std::array<std::string_view, 8> projections{"q", "k", "v", "o", "wi", "wi_0", "wi_1", "wo"};
    const auto is_projection = [](std::string_view name) { return std::ranges::count(projections, name) > 0; };
    if (lora.targets.empty() || !std::ranges::all_of(lora.targets, is_projection)) {
        throw UsageError(phrase("LoRA's targets must be some of %1, not \"%2\"."),
                         fmt::to_string(fmt::join(projections, ", ")), fmt::to_string(fmt::join(lora.targets, ", ")));
    }
}

void check_mix(const MixSettings& mix) {
    if (std::ranges::count(mix.tasks, TrainingTask::rdf_to_text) +
            std::ranges::count(mix.tasks, TrainingTask::translation) ==
        0) {
        throw UsageError(phrase("The tasks must include rdf-to-text or translation."));
    }
    for (const auto& [name, weight] : mix.weights) {
        if (!enum_named<TrainingTask>(name) && language_name(name) == name) {
            throw UsageError(phrase("A weight is for a language or for one of the tasks %1, not for \"%2\"."),
                             fmt::to_string(fmt::join(enum_names<TrainingTask>, ", ")), name);
        }
        check_positive(phrase("A weight"), weight, 20);
    }
}

} // namespace

void check_settings(const TrainingSettings& settings) {
    check_count(phrase("The batch size"), settings.batch, 65'536);
    check_positive(phrase("The learning rate"), settings.learning_rate, 1e6);
    check_positive(phrase("The number of epochs"), settings.length.epochs, 1e6);
    check_count(phrase("The number of steps"), settings.length.steps, 1'000'000'000);
    check_positive(phrase("The number of minutes"), settings.length.minutes, 1e6);
    check_count(phrase("The number of passes for a batch"), settings.accumulation, 65'536);
    check_count(phrase("The patience"), settings.patience, 1'000'000);
    check_share(phrase("Dropout"), settings.dropout);
    check_share(phrase("The warm-up"), settings.warm_up);
    check_share(phrase("Weight decay"), settings.weight_decay);
    check_share(phrase("Label smoothing"), settings.label_smoothing);
    if (settings.best_by == MetricKind::coverage) {
        throw UsageError(phrase("Coverage cannot choose the checkpoint, since training sees prompts and no triples."));
    }
    if (settings.lora) {
        check_lora(*settings.lora);
    }
}

void check_settings(const DecodingSettings& settings) {
    check_count(phrase("The number of beams"), settings.beams, 100);
    check_positive(phrase("The repetition penalty"), settings.repetition_penalty, 100);
    check_count(phrase("The limit on new tokens"), settings.max_new_tokens, 65'536);
}

void check_settings(const SplitSettings& settings) {
    if (settings.max_triples == 0U) {
        throw UsageError(phrase("A part must hold at least one triple."));
    }
}

void check_settings(const Recipe& recipe) {
    TrainingSettings training = recipe.training;
    training.length = recipe.length;
    training.learning_rate = recipe.learning_rate.value_or(training.learning_rate);
    check_settings(training);
    check_settings(recipe.decoding);
    check_settings(recipe.split);
    check_mix(recipe.mix);
    if (recipe.filter) {
        check_settings(*recipe.filter);
    }
    if (recipe.scoring.metrics.empty()) {
        throw UsageError(phrase("Name at least one metric."));
    }
}

} // namespace verbena
