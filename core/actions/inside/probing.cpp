#include "actions/inside/probing.h"

#include "actions/inside/size_caveat.h"
#include "actions/modelling/writing_model.h"
#include "actions/recipes/generate_recipe.h"
#include "base/parallel.h"
#include "base/usage_error.h"
#include "checking/checker.h"

namespace verbena {
namespace {

std::vector<ProbedEntry> plan_probes(const ProbeRequest& request, const Corpus& entries, const std::string& language,
                                     const Monitor& monitor) {
    std::vector<ProbedEntry> probes;
    for (std::size_t position = 0; position < entries.size(); ++position) {
        monitor.throw_if_stopped();
        for (const ProbeKind kind : request.kinds) {
            const ProbeChoice choice{
                .kind = kind, .language = language, .seed = request.seed, .triple = request.triple};
            if (std::optional<Probe> probe = make_probe(entries[position], choice)) {
                probes.push_back({.position = position, .result = {.probe = std::move(*probe)}});
            }
        }
    }
    return probes;
}

std::vector<Output> outputs_after(std::span<const ProbedEntry> probes, GenerateRequest request,
                                  const Monitor& monitor) {
    if (probes.empty()) {
        return {};
    }
    Corpus changed;
    changed.reserve(probes.size());
    for (const ProbedEntry& probed : probes) {
        changed.push_back(probed.result.probe.changed);
    }
    request.inputs = std::move(changed);
    // Warnings would count and number texts that are no entries, and the first generation has given the others.
    return generate_as_trained(std::move(request), {.on_progress = monitor.on_progress, .stop = monitor.stop}).outputs;
}

} // namespace

ProbeResult run_probe(ModelSession& session, Question question, Probe probe, const FactChecker& checker,
                      const Monitor& monitor) {
    question.opening = Tokens();
    question.looks_inside = false;
    std::string before = session.ask(question, monitor).text;
    const Entry entry = std::exchange(std::get<Entry>(question.input), probe.changed);
    std::string after = session.ask(question, monitor).text;
    return judge_probe(entry, std::move(probe), std::move(before), std::move(after), checker);
}

ProbeSurvey probe_corpus(const ProbeRequest& request, const Monitor& monitor) {
    GenerateRequest generation = request.generation;
    const auto* entries = std::get_if<Corpus>(&request.generation.inputs);
    if (entries == nullptr) {
        throw UsageError(phrase("Probes change triples, and ready-made prompts have none; name a corpus."));
    }
    const Generation before = generate_as_trained(generation, monitor);
    ProbeSurvey survey{.model = system_name(generation),
                       .language = before.language,
                       .kinds = request.kinds,
                       .probes = plan_probes(request, *entries, before.language, monitor)};
    if (generation.model != rules_model) {
        survey.size_caveat = size_caveat(WritingModel(generation.model, monitor).config());
    }
    generation.facts = withholding(generation.facts, *entries, survey.language);
    const std::vector<Output> after = outputs_after(survey.probes, generation, monitor);

    const Checker checker = checker_for(generation.facts, survey.language, monitor);
    parallel_for(survey.probes.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        auto& [position, result] = survey.probes[index];
        result = judge_probe((*entries)[position], std::move(result.probe), before.outputs[position].text,
                             after[index].text, checker.fact_checker());
    });
    return survey;
}

std::optional<double> ProbeTally::share_followed() const {
    return tested() > 0 ? std::optional(static_cast<double>(follows) / static_cast<double>(tested())) : std::nullopt;
}

ProbeTally tally_of(const ProbeSurvey& survey, std::optional<ProbeKind> kind) {
    const auto count = [&](ProbeOutcome outcome) {
        return static_cast<std::size_t>(std::ranges::count_if(survey.probes, [&](const ProbedEntry& probed) {
            return probed.result.outcome == outcome && (!kind || probed.result.probe.kind == *kind);
        }));
    };
    return {.follows = count(ProbeOutcome::follows),
            .clings = count(ProbeOutcome::clings),
            .loses = count(ProbeOutcome::loses),
            .untested = count(ProbeOutcome::untested)};
}

} // namespace verbena
