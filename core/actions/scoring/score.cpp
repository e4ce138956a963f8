#include "actions/scoring/score.h"

#include "actions/scoring/bertscore.h"
#include "actions/scoring/coverage.h"
#include "actions/scoring/score_remarks.h"
#include "editing/stale_texts.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// Counts every system by each metric of a request but coverage, and sets aside those that fail.
class MetricCounter {
public:
    MetricCounter(const ScoreRequest& request, const ScoredTexts& texts, const Monitor& monitor) {
        for (const MetricKind kind : request.metrics) {
            if (kind == MetricKind::coverage) {
                continue;
            }
            // BERTScore's three parts stand or fall together.
            const auto failed = std::ranges::find_if(unavailable, is_bertscore, &UnavailableMetric::kind);
            if (is_bertscore(kind) && failed != unavailable.end()) {
                unavailable.push_back({.kind = kind, .reason = failed->reason});
                continue;
            }
            try {
                counted.push_back(count(kind, request, texts, monitor));
            } catch (const Error& error) {
                unavailable.push_back({.kind = kind, .reason = error.message()});
            }
        }
    }

    std::vector<CountedMetric> counted;
    std::vector<UnavailableMetric> unavailable;

private:
    CountedMetric count(MetricKind kind, const ScoreRequest& request, const ScoredTexts& texts,
                        const Monitor& monitor) {
        monitor.throw_if_stopped();
        if (is_bertscore(kind) && !bertscores_) {
            bertscores_.emplace(request, texts.outputs, texts.references, monitor);
        }
        CountedMetric metric{.kind = kind,
                             .metric = is_bertscore(kind) ? bertscores_->metric(kind)
                                                          : make_metric(kind, request.profile, request.language,
                                                                        texts.references, request.meteor_data)};
        for (const std::vector<std::string>& outputs : texts.outputs) {
            monitor.report({.activity = Message(phrase("Scoring by %1"), title_of(kind)),
                            .done = (counted.size() + unavailable.size()) * texts.outputs.size() + metric.counts.size(),
                            .total = request.metrics.size() * texts.outputs.size()});
            metric.counts.push_back(metric.metric->count(outputs, monitor));
        }
        return metric;
    }

    std::optional<BertScores> bertscores_;
};

/// Takes the counts of the system with that number out of `counted`.
MetricScore take_score(CountedMetric& counted, std::size_t system, const ScoredTexts& texts, std::size_t segments) {
    std::vector<SegmentCounts> counts(segments);
    for (std::size_t scored = 0; scored < texts.numbers.size(); ++scored) {
        counts[texts.numbers[scored]] = std::move(counted.counts[system][scored]);
    }
    return {counted.kind, counted.metric, std::move(counts),
            counted.metric->signature() + (texts.changed_by_nfc[system] ? "|unicode:nfc" : "")};
}

bool is_scored_without_references(const ScoreRequest& request) {
    const std::vector<std::size_t> segments = scored_segments_of(request);
    return !segments.empty() && std::ranges::all_of(request.references[segments.front()], is_blank);
}

ScoreReport without_references(const ScoreRequest& request) {
    ScoreReport report{.segments = request.references.size(), .scored_segments = request.references.size()};
    for (const NamedOutputs& system : request.systems) {
        report.systems.push_back({.name = system.name});
    }
    for (const MetricKind kind : request.metrics) {
        if (kind != MetricKind::coverage) {
            report.unavailable.push_back({.kind = kind,
                                          .reason = Message(phrase("These entries have no references in %1."),
                                                            language_title(request.language))});
        }
    }
    return report;
}

} // namespace

MetricScore::MetricScore(MetricKind kind, std::shared_ptr<const Metric> metric, std::vector<SegmentCounts> counts,
                         std::string signature)
    : kind_(kind),
      metric_(std::move(metric)),
      counts_(std::move(counts)),
      total_(metric_->score(sum_of(counts_))),
      signature_(std::move(signature)) {}

std::optional<double> MetricScore::of_segment(std::size_t segment) const {
    const SegmentCounts& counts = counts_.at(segment);
    return counts.empty() ? std::nullopt : std::optional(metric_->segment_score(counts));
}

const MetricScore* SystemScores::find(MetricKind kind) const {
    const auto found = std::ranges::find(scores, kind, &MetricScore::kind);
    return found != scores.end() ? &*found : nullptr;
}

ScoreReport score(const ScoreRequest& request, const Monitor& monitor) {
    ScoreReport report = score_against_references(request, monitor);
    add_coverage(report, request, monitor);
    return report;
}

ScoreReport score_against_references(const ScoreRequest& request, const Monitor& monitor) {
    if (is_scored_without_references(request)) {
        return without_references(request);
    }
    const ScoredTexts texts = scored_texts_of(request);
    MetricCounter metrics(request, texts, monitor);
    std::vector<std::vector<Message>> remarks = remarks_on(texts, metrics.counted, request, monitor);

    ScoreReport report{.unavailable = std::move(metrics.unavailable),
                       .segments = request.references.size(),
                       .scored_segments = texts.numbers.size()};
    for (std::size_t system = 0; system < request.systems.size(); ++system) {
        SystemScores scores{.name = request.systems[system].name, .remarks = std::move(remarks[system])};
        for (CountedMetric& counted : metrics.counted) {
            scores.scores.push_back(take_score(counted, system, texts, report.segments));
        }
        report.systems.push_back(std::move(scores));
    }
    return report;
}

Comparison line_up(std::span<const Entry> corpus, std::span<const std::shared_ptr<const System>> systems,
                   std::string_view language) {
    Comparison comparison{.request = {.language = std::string(language)}};
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        const Entry& entry = corpus[position];
        if (std::ranges::all_of(systems, [&entry](const auto& system) { return system->outputs.contains(entry.id); })) {
            comparison.positions.push_back(position);
            comparison.request.references.push_back(fresh_references_of(entry, language));
            comparison.request.stale_references += count_stale_references({&entry, 1}, language);
        }
    }
    for (const auto& system : systems) {
        NamedOutputs& outputs = comparison.request.systems.emplace_back(NamedOutputs{.name = system->name});
        for (const std::size_t position : comparison.positions) {
            outputs.texts.push_back(system->outputs.at(corpus[position].id).text);
        }
    }
    return comparison;
}

} // namespace verbena
