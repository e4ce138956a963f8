#include "actions/comparing/scoreboard.h"

#include "actions/scoring/coverage.h"
#include "analysis/familiarity.h"
#include "analysis/overlap.h"

#include <algorithm>
#include <utility>

namespace verbena {
namespace {

bool is_scored_alike(const ScoreRequest& request, const Scoreboard& earlier) {
    const auto settings = [](const ScoreRequest& of) {
        return std::tie(of.language, of.profile, of.meteor_data, of.bertscore.model, of.bertscore.layer,
                        of.stale_references, of.wants_side_scores, of.references);
    };
    const auto but_coverage = [](std::vector<MetricKind> metrics) {
        std::erase(metrics, MetricKind::coverage);
        return metrics;
    };
    // What was not available may be by now.
    return earlier.unavailable.empty() && but_coverage(request.metrics) == but_coverage(earlier.request.metrics) &&
           settings(request) == settings(earlier.request);
}

/// The scores that `earlier` has for these very texts, under whatever name.
const SystemScores* scores_kept_for(const NamedOutputs& outputs, const Scoreboard& earlier) {
    const auto same = std::ranges::find(earlier.request.systems, outputs.texts, &NamedOutputs::texts);
    return same != earlier.request.systems.end() ? earlier.find(same->name) : nullptr;
}

/// The checker remembers its own verdicts, so coverage is left out.
ScoreReport score_new_systems(const ScoreRequest& request, const Scoreboard& earlier, const Monitor& monitor) {
    const bool can_keep = is_scored_alike(request, earlier);
    const auto kept = [&](const NamedOutputs& outputs) {
        return can_keep ? scores_kept_for(outputs, earlier) : nullptr;
    };
    ScoreRequest rest = request;
    std::erase_if(rest.systems, [&kept](const NamedOutputs& outputs) { return kept(outputs) != nullptr; });
    ScoreReport report = rest.systems.empty() ? ScoreReport() : score_against_references(rest, monitor);

    std::vector<SystemScores> scored = std::exchange(report.systems, {});
    auto fresh = scored.begin();
    for (const NamedOutputs& outputs : request.systems) {
        const SystemScores* known = kept(outputs);
        SystemScores& system =
            report.systems.emplace_back(known != nullptr ? SystemScores(*known) : std::move(*fresh++));
        system.name = outputs.name;
        std::erase_if(system.scores, [&report](const MetricScore& metric) {
            return metric.kind() == MetricKind::coverage ||
                   std::ranges::count(report.unavailable, metric.kind(), &UnavailableMetric::kind) > 0;
        });
    }
    return report;
}

} // namespace

std::vector<MetricKind> Scoreboard::metrics() const {
    std::vector<MetricKind> kinds;
    if (!systems.empty()) {
        std::ranges::transform(systems.front().scores, std::back_inserter(kinds), &MetricScore::kind);
    }
    return kinds;
}

std::optional<std::size_t> Scoreboard::index_of(std::string_view system) const {
    const auto found = std::ranges::find(systems, system, &SystemScores::name);
    return found != systems.end() ? std::optional<std::size_t>(found - systems.begin()) : std::nullopt;
}

const SystemScores* Scoreboard::find(std::string_view system) const {
    const std::optional<std::size_t> index = index_of(system);
    return index ? &systems[*index] : nullptr;
}

const MetricScore* Scoreboard::find(std::string_view system, MetricKind metric) const {
    const SystemScores* scores = find(system);
    return scores != nullptr ? scores->find(metric) : nullptr;
}

std::optional<double> Scoreboard::score_of(EntryId entry, std::string_view system, MetricKind metric) const {
    const MetricScore* scores = find(system, metric);
    const auto segment = segments.find(entry);
    return scores != nullptr && segment != segments.end() ? scores->of_segment(segment->second) : std::nullopt;
}

std::vector<std::size_t> Scoreboard::segments_at(std::span<const std::size_t> found_positions) const {
    std::vector<std::size_t> sorted(found_positions.begin(), found_positions.end());
    std::ranges::sort(sorted);
    std::vector<std::size_t> found;
    std::ranges::copy_if(scored, std::back_inserter(found),
                         [&](std::size_t segment) { return std::ranges::binary_search(sorted, positions[segment]); });
    return found;
}

std::set<EntryId> Scoreboard::ids_of(std::span<const std::size_t> some_segments) const {
    std::set<EntryId> ids;
    for (const std::size_t segment : some_segments) {
        ids.insert(entries.at(segment).id);
    }
    return ids;
}

double Scoreboard::disagreement_on(std::size_t segment) const {
    std::vector<std::string_view> texts;
    texts.reserve(request.systems.size());
    for (const NamedOutputs& system : request.systems) {
        texts.emplace_back(system.texts.at(segment));
    }
    return disagreement_among(texts);
}

double Scoreboard::spread_on(std::size_t segment, MetricKind metric) const {
    std::vector<double> scores;
    for (const SystemScores& system : systems) {
        if (const MetricScore* scored_by = system.find(metric)) {
            scores.push_back(scored_by->of_segment(segment).value_or(0));
        }
    }
    return scores.empty() ? 0 : std::ranges::max(scores) - std::ranges::min(scores);
}

Scoreboard make_scoreboard(std::span<const Entry> corpus, Comparison comparison, const Scoreboard& earlier,
                           const Monitor& monitor) {
    Scoreboard board{.request = std::move(comparison.request), .positions = std::move(comparison.positions)};
    board.entries.reserve(board.positions.size());
    for (const std::size_t position : board.positions) {
        board.entries.push_back(corpus[position]);
    }
    work_out_familiarity(board.entries, corpus, board.request.language);
    board.scored = scored_segments_of(board.request);
    for (const std::size_t segment : board.scored) {
        board.segments.emplace(board.entries[segment].id, segment);
    }
    if (!board.scored.empty()) {
        ScoreReport report = score_new_systems(board.request, earlier, monitor);
        add_coverage(report, board.request, monitor);
        board.systems = std::move(report.systems);
        board.unavailable = std::move(report.unavailable);
        board.facts = std::move(report.facts);
    }
    return board;
}

Scoreboard make_scoreboard(ScoreRequest request, const Monitor& monitor) {
    Corpus blanks(request.references.size());
    Comparison comparison{.positions = std::vector<std::size_t>(blanks.size()), .request = std::move(request)};
    for (std::size_t segment = 0; segment < blanks.size(); ++segment) {
        blanks[segment].id = EntryId{segment};
        comparison.positions[segment] = segment;
    }
    return make_scoreboard(blanks, std::move(comparison), {}, monitor);
}

} // namespace verbena
