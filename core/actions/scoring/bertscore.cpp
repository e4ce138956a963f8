#include "actions/scoring/bertscore.h"

#include "actions/scoring/similarities.h"
#include "jobs/best_similarity.h"
#include "metrics/segments.h"
#include "text/unicode.h"

#include <fmt/core.h>

namespace verbena {

struct BertScores::Measured {
    std::string signature;
    References references;
    Similarities similarities;
};

namespace {

/// The mean over the segments.
class BertScore final : public Metric {
public:
    BertScore(std::shared_ptr<const BertScores::Measured> measured, MetricKind kind)
        : measured_(std::move(measured)), kind_(kind) {}

    SegmentCounts count_segment(std::string_view output, std::size_t segment,
                                const Monitor& /*monitor*/) const override {
        std::vector<Similarity> similarities;
        for (const std::string& reference : measured_->references.at(segment)) {
            similarities.push_back(is_blank(output) ? Similarity()
                                                    : measured_->similarities.of(trim(output), trim(reference)));
        }
        return {best_similarity(kind_, similarities), 1};
    }

    double score(CountsView sum) const override { return 100 * sum[0] / sum[1]; }
    std::string signature() const override { return measured_->signature; }

private:
    std::shared_ptr<const BertScores::Measured> measured_;
    MetricKind kind_;
};

/// Segment by segment, so that the worker is done with a reference's encoding soon.
std::vector<Sample> pairs_to_measure(std::span<const std::vector<std::string>> systems, const References& references) {
    std::vector<Sample> pairs;
    for (std::size_t segment = 0; segment < references.size(); ++segment) {
        for (const std::vector<std::string>& outputs : systems) {
            for (const std::string& reference : references[segment]) {
                pairs.push_back(
                    {.source = std::string(trim(outputs[segment])), .target = std::string(trim(reference))});
            }
        }
    }
    std::erase_if(pairs, [](const Sample& pair) { return pair.source.empty(); });
    return pairs;
}

} // namespace

BertScores::BertScores(const ScoreRequest& request, std::span<const std::vector<std::string>> systems,
                       const References& references, const Monitor& monitor) {
    const SimilarityJob job{.embedder = find_embedder(request.bertscore, request.language, monitor),
                            .hardware = request.hardware};
    const std::string settings = fmt::format("model:{}|layer:{}|idf:no|rescale:no",
                                             encoder_name(request.bertscore, request.language), job.embedder.layer);
    measured_ = std::make_shared<const Measured>(
        Measured{.signature = make_signature(request.profile, references, settings),
                 .references = references,
                 .similarities = Similarities(job, pairs_to_measure(systems, references), monitor)});
}

std::unique_ptr<Metric> BertScores::metric(MetricKind kind) const {
    return std::make_unique<BertScore>(measured_, kind);
}

} // namespace verbena
