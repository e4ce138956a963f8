#include "cli/score_flags.h"

#include "base/usage_error.h"
#include "cli/flags.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace verbena {
namespace {

/// `bert` is what the challenge's scorer calls BERTScore.
std::vector<MetricKind> metrics_called(const std::string& name) {
    if (name == "bertscore" || name == "bert") {
        return {bertscore_metrics.begin(), bertscore_metrics.end()};
    }
    if (const std::optional<MetricKind> metric = enum_named<MetricKind>(name)) {
        return {*metric};
    }
    throw UsageError(phrase("There is no metric \"%1\"; choose from %2."), name,
                     fmt::to_string(fmt::join(enum_names<MetricKind>, ", ")));
}

std::vector<MetricKind> parse_metrics(const std::string& list, Console& console) {
    std::vector<MetricKind> metrics;
    std::istringstream names(list);
    for (std::string name; std::getline(names, name, ',');) {
        name = to_lower(trim(name));
        // The scorer's own examples list it.
        if (name == "bleurt") {
            console.warn(Message(phrase("BLEURT is not available: Verbena does not compute it.")));
            continue;
        }
        std::ranges::copy_if(metrics_called(name), std::back_inserter(metrics),
                             [&metrics](MetricKind metric) { return std::ranges::count(metrics, metric) == 0; });
    }
    if (metrics.empty()) {
        throw UsageError(phrase("Name at least one of %1."), fmt::to_string(fmt::join(enum_names<MetricKind>, ", ")));
    }
    return metrics;
}

} // namespace

void add_word_metric_flags(CLI::App& command, ScoreRequest& settings, Console& console,
                           const std::string& metrics_help) {
    add_choice<Profile>(command, "--profile", settings.profile, "Whose conventions to follow; by default the first");
    command
        .add_option_function<std::string>(
            "-m,--metrics",
            [&settings, &console](const std::string& list) { settings.metrics = parse_metrics(list, console); },
            metrics_help)
        ->type_name("LIST");
    command
        .add_option_function<std::string>(
            "--meteor-data", [&settings](const std::string& path) { settings.meteor_data = path; },
            "Meteor 1.5's jar or folder, for its function words and paraphrases")
        ->type_name("PATH");
}

void add_scoring_flags(CLI::App& command, ScoreRequest& settings, Console& console) {
    add_word_metric_flags(command, settings, console,
                          "Some of bleu,chrf++,ter,meteor,coverage,bertscore; by default the first four");
    add_text(command, "--bertscore-model", settings.bertscore.model,
             "BERTScore's encoder; by default bert-score's for the language")
        ->type_name("MODEL");
    add_number(command, "--bertscore-layer", settings.bertscore.layer, "The layer of that encoder to compare");
    add_hardware_flags(command, settings.hardware);
}

void tell_of_unavailable(std::span<const UnavailableMetric> unavailable, const ScoreRequest& request,
                         Console& console) {
    for (const auto& [kind, reason] : unavailable) {
        const Message notice(phrase("%1 is not available: %2"), is_bertscore(kind) ? "BERTScore" : title_of(kind),
                             reason);
        if (unavailable.size() == request.metrics.size()) {
            throw Error(notice);
        }
        console.warn(notice);
    }
}

std::vector<std::string> with_scorer_flags_spelt_out(std::vector<std::string> arguments) {
    const std::map<std::string, std::string> spellings{
        {"-ref", "--reference"}, {"-hyp", "--hypothesis"}, {"-lng", "--language"}, {"-nr", "--num_refs"}};
    for (std::string& argument : arguments) {
        if (const auto found = spellings.find(argument.substr(0, argument.find('='))); found != spellings.end()) {
            argument.replace(0, found->first.size(), found->second);
        }
    }
    return arguments;
}

} // namespace verbena
