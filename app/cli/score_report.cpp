#include "cli/score_report.h"

#include "actions/checking/fact_grid.h"

#include <fmt/format.h>

#include <numeric>

namespace verbena {
namespace {

std::optional<double> ceiling_of(const ScoreReport& report) {
    std::vector<std::size_t> segments(report.segments);
    std::iota(segments.begin(), segments.end(), 0);
    return report.facts != nullptr ? reference_coverage(*report.facts, segments) : std::nullopt;
}

Table score_table(const ScoreReport& report) {
    std::vector<std::string> titles{"System"};
    for (const MetricScore& score : report.systems.at(0).scores) {
        titles.emplace_back(title_of(score.kind()));
    }
    for (const UnavailableMetric& metric : report.unavailable) {
        titles.emplace_back(title_of(metric.kind));
    }
    Table table{.rows = {titles}};
    for (const SystemScores& system : report.systems) {
        std::vector<std::string>& row = table.rows.emplace_back(1, system.name);
        for (const MetricScore& score : system.scores) {
            row.push_back(fmt::format("{:.2f}", score.total()));
        }
        row.resize(titles.size(), "not available");
    }
    return table;
}

/// A signature that all systems share is given once.
Table signature_table(const ScoreReport& report) {
    Table table{.align = Table::Align::left};
    for (const SystemScores& system : report.systems) {
        for (std::size_t metric = 0; metric < system.scores.size(); ++metric) {
            const MetricScore& score = system.scores[metric];
            const std::string title(title_of(score.kind()));
            if (&system == &report.systems.front()) {
                table.rows.push_back({title, score.signature()});
            } else if (score.signature() != report.systems.front().scores[metric].signature()) {
                table.rows.push_back({fmt::format("{} of {}", title, system.name), score.signature()});
            }
        }
    }
    return table;
}

} // namespace

JsonResult scores_as_json(const ScoreReport& report) {
    JsonResult systems = JsonResult::array();
    for (const SystemScores& system : report.systems) {
        JsonResult json = {{"name", system.name}};
        for (const MetricScore& score : system.scores) {
            const std::string metric(name_of(score.kind()));
            json["scores"][metric] = score.total();
            json["signatures"][metric] = score.signature();
        }
        json["remarks"] = JsonResult::array();
        for (const Message& remark : system.remarks) {
            json["remarks"].push_back(remark.text());
        }
        systems.push_back(std::move(json));
    }
    JsonResult unavailable = JsonResult::object();
    for (const auto& [kind, reason] : report.unavailable) {
        unavailable[std::string(name_of(kind))] = reason.text();
    }
    JsonResult json{{"systems", systems},
                    {"entries", report.segments},
                    {"scored_entries", report.scored_segments},
                    {"unavailable", unavailable}};
    if (const std::optional<double> ceiling = ceiling_of(report)) {
        json["reference_coverage"] = *ceiling;
    }
    return json;
}

void print_scores(const ScoreReport& report, Console& console) {
    console.print_table(score_table(report));
    console.print_line("");
    console.print_line(fmt::format("{} of {} scored.", report.scored_segments, report.segments));
    if (const std::optional<double> ceiling = ceiling_of(report)) {
        console.print_line(fmt::format("The references' own coverage is {:.2f}.", *ceiling));
    }
    for (const SystemScores& system : report.systems) {
        for (const Message& remark : system.remarks) {
            console.print_line(fmt::format("{}: {}", system.name, remark.text()));
        }
    }
    console.print_table(signature_table(report));
}

} // namespace verbena
