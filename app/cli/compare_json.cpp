#include "cli/compare_json.h"

#include "actions/comparing/fact_tables.h"
#include "actions/comparing/report_parts.h"
#include "actions/comparing/tables.h"
#include "analysis/published.h"

#include <algorithm>

namespace verbena {
namespace {

JsonResult interval_as_json(const std::optional<Interval>& interval) {
    return interval ? JsonResult::array({interval->low, interval->high}) : JsonResult();
}

JsonResult entry_numbers_of(const Scoreboard& board, std::span<const std::size_t> segments) {
    JsonResult numbers = JsonResult::array();
    for (const std::size_t segment : segments) {
        numbers.push_back(board.positions[segment] + 1);
    }
    return numbers;
}

JsonResult placings_as_json(const Ranking& ranking, std::optional<std::size_t> baseline) {
    JsonResult systems = JsonResult::array();
    for (std::size_t system = 0; system < ranking.systems(); ++system) {
        JsonResult json{{"name", ranking.name_of_system(system)},
                        {"scores", JsonResult::object()},
                        {"intervals", JsonResult::object()},
                        {"tests", JsonResult::object()}};
        for (const MetricKind kind : ranking.metrics()) {
            const std::string metric(name_of(kind));
            const Placing placing = ranking.placing(system, kind, baseline);
            json["scores"][metric] = placing.estimate.score;
            json["intervals"][metric] = interval_as_json(placing.estimate.interval);
            if (placing.contrast) {
                json["tests"][metric] = {{"against", ranking.name_of_system(placing.rival)},
                                         {"difference", placing.contrast->difference.score},
                                         {"interval", interval_as_json(placing.contrast->difference.interval)},
                                         {"p", placing.contrast->p},
                                         {"verdict", name_of(verdict_of(*placing.contrast, kind))}};
            }
        }
        systems.push_back(std::move(json));
    }
    return systems;
}

JsonResult breakdown_as_json(const Breakdown& breakdown, std::optional<std::size_t> baseline) {
    JsonResult groups = JsonResult::array();
    for (const auto& [name, ranking] : breakdown.groups) {
        groups.push_back(
            {{"name", name}, {"entries", ranking.segments().size()}, {"systems", placings_as_json(ranking, baseline)}});
    }
    return groups;
}

JsonResult figures_as_json(const Scoreboard& board, const TextFigures& figures) {
    const auto or_null = [](std::optional<double> number) { return number ? JsonResult(*number) : JsonResult(); };
    return {{"words_per_text", figures.words_per_text},
            {"relative_length", figures.relative_length},
            {"vocabulary", figures.vocabulary},
            {"variety", or_null(figures.variety)},
            {"distinct_pairs", or_null(figures.distinct_pairs)},
            {"empty", entry_numbers_of(board, figures.empty)},
            {"too_short", entry_numbers_of(board, figures.too_short)},
            {"repetitive", entry_numbers_of(board, figures.repetitive)},
            {"duplicated", entry_numbers_of(board, figures.duplicated)}};
}

JsonResult ngrams_as_json(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor) {
    const auto list = [&ranking](std::span<const NgramTally> tallies) {
        JsonResult json = JsonResult::array();
        for (const NgramTally& tally : tallies) {
            json.push_back({{"ngram", tally.ngram},
                            {"entries", entry_numbers_of(ranking.board(), tally.segments)},
                            {"rival_entries", entry_numbers_of(ranking.board(), tally.rival_segments)}});
        }
        return json;
    };
    const auto side = [&](std::size_t system, const OwnNgrams& own) {
        return JsonResult{
            {"name", ranking.name_of_system(system)}, {"right", list(own.right)}, {"wrong", list(own.wrong)}};
    };
    const auto [first, second] = ngram_pair(ranking, request);
    const NgramContrast contrast = contrast_ngrams(ranking, first, second, request.ngrams, monitor);
    return JsonResult::array({side(first, contrast.first), side(second, contrast.second)});
}

JsonResult tally_as_json(const FactTally& tally) {
    const std::optional<double> coverage = tally.coverage();
    JsonResult json{{"coverage", coverage ? JsonResult(*coverage) : JsonResult()}};
    for (std::size_t verdict = 0; verdict < tally.verdicts.size(); ++verdict) {
        json[enum_names<Verdict>.at(verdict)] = tally.verdicts.at(verdict);
    }
    return json;
}

JsonResult fact_groups_as_json(const Ranking& ranking, FactGrouping grouping) {
    JsonResult groups = JsonResult::array();
    for (const FactGroup& group : group_facts(ranking, grouping)) {
        JsonResult json{
            {"name", group.name}, {"triples", group.triples}, {"references", tally_as_json(group.references)}};
        for (std::size_t system = 0; system < ranking.systems(); ++system) {
            json["systems"][ranking.name_of_system(system)] = tally_as_json(group.systems[system]);
        }
        groups.push_back(std::move(json));
    }
    return groups;
}

JsonResult published_as_json(const Ranking& ranking) {
    const ScoreRequest& request = ranking.board().request;
    JsonResult results = JsonResult::array();
    for (const PublishedResult& result : published_results(request.language)) {
        results.push_back({{"name", result.system},
                           {"metric", name_of(result.metric)},
                           {"score", result.score},
                           {"source", result.source},
                           {"caveat", result.caveat},
                           {"comparable", !why_not_comparable(result, ranking.segments().size(), request.profile)}});
    }
    return results;
}

JsonResult explanation_as_json(const ScoreExplanation& explanation, std::optional<std::size_t> baseline) {
    JsonResult json{{"variants", JsonResult::array()}, {"findings", JsonResult::array()}};
    for (const auto& [title, ranking] : explanation.variants) {
        json["variants"].push_back({{"title", title.text()}, {"systems", placings_as_json(ranking, baseline)}});
    }
    std::ranges::transform(explanation.findings, std::back_inserter(json["findings"]), &Message::text);
    return json;
}

} // namespace

JsonResult comparison_as_json(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor) {
    const auto wants = [&request](ReportPart part) {
        return request.parts && std::ranges::count(*request.parts, part) > 0;
    };
    JsonResult json{{"systems", placings_as_json(ranking, request.baseline)},
                    {"entries", ranking.segments().size()},
                    {"test", name_of(ranking.resampling().test)},
                    {"resamples", ranking.resampling().resamples},
                    {"seed", ranking.resampling().seed},
                    {"remarks", remarks_of(ranking)}};
    for (std::size_t system = 0; system < ranking.systems(); ++system) {
        for (const MetricScore& score : ranking.board().systems[system].scores) {
            json["systems"][system]["signatures"][std::string(name_of(score.kind()))] = score.signature();
        }
    }
    if (wants(ReportPart::figures)) {
        for (std::size_t system = 0; const TextFigures& figures : text_figures(ranking, monitor)) {
            json["systems"][system++]["figures"] = figures_as_json(ranking.board(), figures);
        }
    }
    const std::vector<MetricKind> metrics = request.metric ? std::vector{*request.metric} : ranking.metrics();
    for (const Grouping grouping : request.groupings.value_or(std::vector<Grouping>())) {
        json["breakdowns"][std::string(name_of(grouping))] =
            breakdown_as_json(required_breakdown(ranking, grouping, metrics, request.split, monitor), request.baseline);
    }
    if (const std::optional<double> ceiling = coverage_ceiling(ranking)) {
        json["reference_coverage"] = *ceiling;
    }
    if (wants(ReportPart::facts)) {
        for (std::size_t grouping = 0; grouping < enum_names<FactGrouping>.size(); ++grouping) {
            json["facts"][enum_names<FactGrouping>.at(grouping)] =
                fact_groups_as_json(ranking, static_cast<FactGrouping>(grouping));
        }
    }
    if (wants(ReportPart::ngrams)) {
        json["ngrams"] = ngrams_as_json(ranking, request, monitor);
    }
    if (wants(ReportPart::published)) {
        json["published"] = published_as_json(ranking);
    }
    if (wants(ReportPart::explanation)) {
        json["explanation"] = explanation_as_json(explain_scores(ranking, monitor), request.baseline);
    }
    return json;
}

} // namespace verbena
