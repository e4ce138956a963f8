#include "actions/trial/verdict.h"

#include "actions/recipes/experiment_results.h"
#include "base/json.h"
#include "base/message_parts.h"
#include "ratings/statistics.h"
#include "text/language_title.h"

#include <fmt/format.h>

namespace verbena {
namespace {

Message spell_p_value(double p) {
    return Message(p < 0.001 ? phrase("p < %1") : phrase("p = %1"), spell_decimal(std::max(p, 0.001), 3));
}

Json effect_as_json(const TrainingEffect& effect) {
    const std::optional<Interval>& interval = effect.difference.interval;
    return {{"metric", effect.metric},
            {"without", effect.without},
            {"with", effect.with},
            {"difference", effect.difference.score},
            {"interval", interval ? Json{interval->low, interval->high} : Json()},
            {"p", effect.p()},
            {"p_entries", effect.p_over_entries},
            {"p_seeds", effect.p_over_seeds}};
}

TrainingEffect effect_from_json(const Json& json) {
    TrainingEffect effect{.metric = json.at("metric"),
                          .without = json.at("without"),
                          .with = json.at("with"),
                          .difference = {.score = json.at("difference")},
                          .p_over_entries = json.at("p_entries"),
                          .p_over_seeds = json.at("p_seeds")};
    if (const Json& interval = json.at("interval"); !interval.is_null()) {
        effect.difference.interval = {.low = interval.at(0), .high = interval.at(1)};
    }
    return effect;
}

} // namespace

const TrainingEffect& TrialVerdict::deciding_effect() const {
    const auto chrf = std::ranges::find(effects, MetricKind::chrf, &TrainingEffect::metric);
    return chrf != effects.end() ? *chrf : effects.at(0);
}

TrialOutcome TrialVerdict::outcome() const {
    if (!deciding_effect().is_significant()) {
        return TrialOutcome::unclear;
    }
    return deciding_effect().is_gain() ? TrialOutcome::helped : TrialOutcome::harmed;
}

Message verdict_in_words(const TrialVerdict& verdict) {
    // In the order of `TrialOutcome`.
    constexpr std::array sentences{
        phrase("The corrections helped: %1 went from %2 to %3 (%4)."),
        phrase("The corrections made the model worse: %1 went from %2 to %3 (%4)."),
        phrase("The corrections made no clear difference: %1 went from %2 to %3, which could be chance (%4).")};
    const TrainingEffect& effect = verdict.deciding_effect();
    return Message(sentences.at(static_cast<std::size_t>(verdict.outcome())), title_of(effect.metric),
                   spell_decimal(moments_of(effect.without).mean, 2), spell_decimal(moments_of(effect.with).mean, 2),
                   spell_p_value(effect.p()));
}

ReportTable verdict_table(const TrialVerdict& verdict, const Catalogue& words) {
    ReportTable table{.title = words.say(phrase("The effect of the corrections")),
                      .columns = {{.title = words.say(phrase("Metric"))},
                                  {.title = words.say(phrase("Without"))},
                                  {.title = words.say(phrase("With"))},
                                  {.title = words.say(phrase("Difference"))},
                                  {.title = words.say(phrase("p over entries")), .decimals = 3},
                                  {.title = words.say(phrase("p over seeds")), .decimals = 3}}};
    for (const TrainingEffect& effect : verdict.effects) {
        table.rows.push_back({text_cell(std::string(title_of(effect.metric))),
                              number_cell(moments_of(effect.without).mean), number_cell(moments_of(effect.with).mean),
                              estimate_cell(effect.difference), number_cell(effect.p_over_entries),
                              number_cell(effect.p_over_seeds)});
    }
    const TrainingEffect& deciding = verdict.deciding_effect();
    table.notes.push_back(
        words.say(phrase("%1 of %2 training samples are corrected. Scores are means over %3 seeds, on "
                         "%4 entries in %5. %6 decides, and both of its p must be under 0.05."),
                  verdict.corrected_samples, verdict.samples, deciding.with.size(), verdict.test_entries,
                  language_title(verdict.language), title_of(deciding.metric)));
    for (const Message& notice : verdict.notices) {
        table.notes.push_back(words.say(notice));
    }
    return table;
}

Json verdict_as_json(const TrialVerdict& verdict) {
    Json json{{"outcome", verdict.outcome()},
              {"sentence", verdict_in_words(verdict).text()},
              {"metric", verdict.deciding_effect().metric},
              {"language", verdict.language},
              {"samples", verdict.samples},
              {"corrected_samples", verdict.corrected_samples},
              {"test_entries", verdict.test_entries},
              {"notices", verdict.notices}};
    std::ranges::transform(verdict.effects, std::back_inserter(json["effects"]), effect_as_json);
    return json;
}

void write_verdict(const fs::path& folder, const TrialVerdict& verdict) {
    write_json(folder / verdict_file, verdict_as_json(verdict));
}

std::optional<TrialVerdict> read_verdict(const fs::path& folder) {
    const fs::path file = folder / verdict_file;
    if (!fs::exists(file)) {
        return std::nullopt;
    }
    try {
        const Json json = read_json(file);
        TrialVerdict verdict{.language = json.at("language"),
                             .samples = json.at("samples"),
                             .corrected_samples = json.at("corrected_samples"),
                             .test_entries = json.at("test_entries"),
                             .notices = json.at("notices")};
        std::ranges::transform(json.at("effects"), std::back_inserter(verdict.effects), effect_from_json);
        return verdict.effects.empty() ? std::nullopt : std::optional(std::move(verdict));
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 does not hold a trial's verdict: %2."), file, reason_of(exception));
    }
}

} // namespace verbena
