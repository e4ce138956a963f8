#include "actions/scoring/side_scores.h"

#include "base/message_parts.h"
#include "base/parallel.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace verbena {
namespace {

constexpr double noticeable_difference = 0.1;

/// The segments in which cleaning changes a reference, after the cleaning.
struct CleanedReferences {
    /// From a segment to its place in `references`.
    std::map<std::size_t, std::size_t> places;
    References references;
    std::size_t changed = 0;
};

CleanedReferences clean_references(const References& references, TextCleaner clean) {
    CleanedReferences cleaned;
    for (std::size_t segment = 0; segment < references.size(); ++segment) {
        std::vector<std::string> texts;
        for (const std::string& reference : references[segment]) {
            const std::string text = clean(reference);
            texts.push_back(is_blank(text) ? reference : text);
            cleaned.changed += texts.back() != reference ? 1U : 0U;
        }
        if (texts != references[segment]) {
            cleaned.places.emplace(segment, cleaned.references.size());
            cleaned.references.push_back(std::move(texts));
        }
    }
    // The challenge's TER depends on the largest number of references, so a segment with that many comes along.
    cleaned.references.push_back(
        *std::ranges::max_element(references, {}, [](const auto& texts) { return texts.size(); }));
    return cleaned;
}

/// One system's outputs for the segments in which cleaning changes any text, after the cleaning.
struct CleanedOutputs {
    std::vector<std::pair<std::size_t, std::string>> by_segment;
    std::size_t changed = 0;
};

CleanedOutputs clean_outputs(std::span<const std::string> outputs, const CleanedReferences& references,
                             TextCleaner clean) {
    CleanedOutputs cleaned;
    for (std::size_t segment = 0; segment < outputs.size(); ++segment) {
        std::string text = clean(outputs[segment]);
        const bool is_changed = text != outputs[segment];
        cleaned.changed += is_changed ? 1U : 0U;
        if (is_changed || references.places.contains(segment)) {
            cleaned.by_segment.emplace_back(segment, std::move(text));
        }
    }
    return cleaned;
}

/// Scores cleaned outputs by one metric, and counts again only the segments that have changed.
class Recount {
public:
    Recount(const CountedMetric& counted, const CleanedReferences& references, const ScoreRequest& request)
        : counted_(&counted), references_(&references) {
        if (!references.places.empty()) {
            on_cleaned_ = make_metric(counted.kind, request.profile, request.language, references.references,
                                      request.meteor_data);
        }
    }

    MetricKind kind() const { return counted_->kind; }
    double before(std::size_t system) const { return counted_->metric->score(sum_of(counted_->counts[system])); }

    double after(std::size_t system, const CleanedOutputs& outputs, const Monitor& monitor) const {
        std::vector<SegmentCounts> counts = counted_->counts[system];
        parallel_for(outputs.by_segment.size(), [&](std::size_t index) {
            monitor.throw_if_stopped();
            const auto& [segment, text] = outputs.by_segment[index];
            const auto place = references_->places.find(segment);
            counts[segment] = place != references_->places.end()
                                  ? on_cleaned_->count_segment(text, place->second, monitor)
                                  : counted_->metric->count_segment(text, segment, monitor);
        });
        return counted_->metric->score(sum_of(counts));
    }

private:
    const CountedMetric* counted_;
    const CleanedReferences* references_;
    std::unique_ptr<Metric> on_cleaned_;
};

std::optional<Message> list_side_scores(std::size_t system, const CleanedOutputs& outputs,
                                        std::span<const Recount> recounts, const Monitor& monitor) {
    if (outputs.by_segment.empty()) {
        return std::nullopt;
    }
    std::vector<Message> scores;
    bool is_noticeable = false;
    for (const Recount& recount : recounts) {
        const double after = recount.after(system, outputs, monitor);
        is_noticeable = is_noticeable || std::abs(after - recount.before(system)) >= noticeable_difference;
        scores.emplace_back(phrase("%1 %2"), title_of(recount.kind()), spell_decimal(after, 2));
    }
    return is_noticeable ? std::optional(spell_list(scores)) : std::nullopt;
}

} // namespace

std::vector<std::optional<SideScores>> side_scores(TextCleaner clean, const ScoredTexts& texts,
                                                   std::span<const CountedMetric> metrics, const ScoreRequest& request,
                                                   const Monitor& monitor) {
    const CleanedReferences references = clean_references(texts.references, clean);
    std::vector<Recount> recounts;
    for (const CountedMetric& metric : metrics) {
        if (!is_bertscore(metric.kind)) {
            recounts.emplace_back(metric, references, request);
        }
    }
    std::vector<std::optional<SideScores>> systems(texts.outputs.size());
    for (std::size_t system = 0; system < systems.size(); ++system) {
        const CleanedOutputs outputs = clean_outputs(texts.outputs[system], references, clean);
        if (const std::optional<Message> scores = list_side_scores(system, outputs, recounts, monitor)) {
            systems[system] = {
                .scores = *scores, .changed_outputs = outputs.changed, .changed_references = references.changed};
        }
    }
    return systems;
}

} // namespace verbena
