#include "cli/training/estimate_report.h"

#include "actions/estimating/estimate_facts.h"
#include "estimates/measure.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <cmath>

namespace verbena {
namespace {

JsonResult whole_or_null(const auto& number) {
    return number ? JsonResult(std::llround(static_cast<double>(*number))) : JsonResult();
}

JsonResult estimate_as_json(const TrainingEstimate& estimate, std::span<const CountedSample> batch) {
    JsonResult json{
        {"fits", !estimate.refusal},
        {"refusal", estimate.refusal ? JsonResult(estimate.refusal->reason.text()) : JsonResult()},
        {"remedy", JsonResult::array()},
        {"seconds", estimate.seconds ? JsonResult(*estimate.seconds) : JsonResult()},
        {"steps", whole_or_null(estimate.steps)},
        {"samples", estimate.samples},
        {"tokens_per_second", estimate.speed ? JsonResult(estimate.speed->tokens_per_second) : JsonResult()},
        {"calibrating_runs", estimate.speed ? estimate.speed->runs : 0},
        {"memory", std::llround(estimate.memory)},
        {"memory_limit", whole_or_null(estimate.platform.memory)},
        {"accumulation", estimate.settings.accumulation},
        {"disk", std::llround(estimate.disk.for_run)},
        {"free_disk", whole_or_null(estimate.disk.room_for_run)},
        {"download", std::llround(estimate.disk.for_download)},
        {"parameters", estimate.weights},
        {"trained_parameters", estimate.trained_weights},
        {"device", estimate.platform.name},
        {"precision", estimate.platform.uses_bf16 ? "bf16" : "fp32"},
        {"warnings", JsonResult::array()}};
    for (const RecipeSetting& setting : estimate.refusal.value_or(Refusal()).remedy) {
        json["remedy"].push_back(fmt::format("{}={}", setting.key, to_typed_text(setting.value)));
    }
    std::ranges::transform(estimate.warnings, std::back_inserter(json["warnings"]), &Message::text);
    for (const auto& [sample, tokens] : batch) {
        json["first_batch"].push_back({{"source", sample.source},
                                       {"target", sample.target},
                                       {"source_tokens", std::llround(tokens.source)},
                                       {"target_tokens", std::llround(tokens.target)}});
    }
    return json;
}

void print_titled_facts(const std::vector<TitledFact>& facts, Console& console) {
    Table table{.align = Table::Align::left};
    for (const TitledFact& fact : facts) {
        table.rows.push_back({std::string(fact.title.text), fact.text.text()});
    }
    console.print_table(table);
    console.print_line("");
}

void print_first_batch(std::span<const CountedSample> batch, Console& console) {
    constexpr std::size_t most_shown = 4;
    const std::span shown = batch.first(std::min(most_shown, batch.size()));
    console.print_line(fmt::format("The first batch, {} of {} samples:", shown.size(), batch.size()));
    Table table{.align = Table::Align::left};
    for (const auto& [sample, tokens] : shown) {
        table.rows.push_back(
            {fmt::format("  Reads {} tokens", tokens.source), replace_all(sample.source, "\n", " ↵ ")});
        table.rows.push_back({fmt::format("  Writes {}", tokens.target), sample.target});
    }
    console.print_table(table);
}

} // namespace

void print_estimate(const RecipeEstimate& estimate, bool as_json, Console& console) {
    for (const Message& warning : estimate.training.warnings) {
        console.warn(warning);
    }
    const std::vector<CountedSample> batch = first_batch(estimate.plan.job, estimate.plan.pairs.train);
    if (as_json) {
        console.print_json(estimate_as_json(estimate.training, batch));
    } else {
        print_titled_facts(estimate_facts(estimate.training), console);
        if (estimate.plan.job.hardware.placement.place.empty()) {
            print_titled_facts(device_facts(recent_devices()), console);
        }
        print_first_batch(batch, console);
    }
    if (estimate.training.refusal) {
        Console::flush();
        throw Error(estimate.training.refusal->reason);
    }
}

} // namespace verbena
