#include "actions/scoring/score.h"

#include "actions/scoring/score_remarks.h"
#include "editing/stale_texts.h"
#include "text/language.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

void check_number_of_texts(const NamedOutputs& system, std::size_t segments) {
    if (system.texts.size() > segments) {
        throw Error(phrase("%1 has %2 texts but there are references for %3; does it have a line per reference instead "
                           "of a line per entry?"),
                    system.name, system.texts.size(), segments);
    }
    if (system.texts.size() < segments) {
        throw Error(
            phrase("%1 has %2 texts but there are references for %3; it needs a line per entry, even an empty one."),
            system.name, system.texts.size(), segments);
    }
}

ScoredSegments segments_with_references(const ScoreRequest& request) {
    ScoredSegments segments;
    for (std::size_t number = 0; number < request.references.size(); ++number) {
        std::vector<std::string> texts;
        for (const std::string& text : request.references[number]) {
            if (!is_blank(text)) {
                segments.changed_by_nfc |= texts.emplace_back(to_nfc(text)) != text;
            }
        }
        if (!texts.empty()) {
            segments.scripts.add(texts);
            segments.numbers.push_back(number);
            segments.references.push_back(std::move(texts));
        }
    }
    if (segments.numbers.empty() && request.stale_references > 0) {
        throw Error(phrase("There is nothing to score against: %1"), stale_texts_notice(request.stale_references));
    }
    if (segments.numbers.empty()) {
        throw Error(phrase("These entries have no references in %1, so there is nothing to score against."),
                    language_name(request.language));
    }
    return segments;
}

CountedOutputs outputs_for(const ScoredSegments& segments, const NamedOutputs& system) {
    CountedOutputs outputs;
    for (const std::size_t number : segments.numbers) {
        outputs.changed_by_nfc |= outputs.texts.emplace_back(to_nfc(system.texts[number])) != system.texts[number];
    }
    return outputs;
}

SystemScores score_system(const NamedOutputs& system, std::span<const std::shared_ptr<const Metric>> metrics,
                          const ScoredSegments& segments, const ScoreRequest& request, const Monitor& monitor) {
    CountedOutputs outputs = outputs_for(segments, system);
    for (const auto& metric : metrics) {
        outputs.counts.push_back(metric->count(outputs.texts, monitor));
    }
    SystemScores result{.name = system.name, .remarks = remarks_on(outputs, segments, request, monitor)};

    const char* const normalisation = segments.changed_by_nfc || outputs.changed_by_nfc ? "|unicode:nfc" : "";
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        if (const auto remark = metrics[index]->remark_on(sum_of(outputs.counts[index]))) {
            result.remarks.push_back(*remark);
        }
        std::vector<SegmentCounts> counts(request.references.size());
        for (std::size_t scored = 0; scored < segments.numbers.size(); ++scored) {
            counts[segments.numbers[scored]] = std::move(outputs.counts[index][scored]);
        }
        result.scores.emplace_back(request.metrics[index], metrics[index], std::move(counts),
                                   metrics[index]->signature() + normalisation);
    }
    return result;
}

} // namespace

MetricScore::MetricScore(MetricKind kind, std::shared_ptr<const Metric> metric, std::vector<SegmentCounts> counts,
                         std::string signature)
    : kind_(kind),
      metric_(std::move(metric)),
      counts_(std::move(counts)),
      total_(metric_->score(sum_of(counts_))),
      signature_(std::move(signature)) {}

std::optional<double> MetricScore::of_segments(std::span<const std::size_t> segments) const {
    SegmentCounts sum;
    for (const std::size_t segment : segments) {
        add_counts(sum, counts_.at(segment));
    }
    return sum.empty() ? std::nullopt : std::optional(metric_->score(sum));
}

std::optional<double> MetricScore::of_segment(std::size_t segment) const {
    const SegmentCounts& counts = counts_.at(segment);
    return counts.empty() ? std::nullopt : std::optional(metric_->segment_score(counts));
}

const MetricScore* SystemScores::find(MetricKind kind) const {
    const auto found = std::ranges::find(scores, kind, &MetricScore::kind);
    return found != scores.end() ? &*found : nullptr;
}

ScoreReport score(const ScoreRequest& request, const Monitor& monitor) {
    for (const NamedOutputs& system : request.systems) {
        check_number_of_texts(system, request.references.size());
    }
    const ScoredSegments segments = segments_with_references(request);
    ScoreReport report{.segments = request.references.size(), .scored_segments = segments.numbers.size()};
    ScoreRequest available = request;
    std::vector<std::shared_ptr<const Metric>> metrics;
    for (const MetricKind kind : request.metrics) {
        monitor.throw_if_stopped();
        try {
            metrics.push_back(
                make_metric(kind, request.profile, request.language, segments.references, request.meteor_data));
        } catch (const Error& error) {
            report.unavailable.push_back({.kind = kind, .reason = error.message()});
            std::erase(available.metrics, kind);
        }
    }
    for (const NamedOutputs& system : request.systems) {
        monitor.report({.activity = Message(phrase("Scoring %1"), system.name),
                        .done = report.systems.size(),
                        .total = request.systems.size()});
        report.systems.push_back(score_system(system, metrics, segments, available, monitor));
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
