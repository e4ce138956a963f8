// Scores systems' outputs against references.
#pragma once

#include "actions/modelling/embedder.h"
#include "corpus/entry.h"
#include "metrics/metric.h"
#include "project/system.h"

#include <optional>

namespace verbena {

// See actions/checking/fact_grid.h.
struct FactBasis;
struct FactGrid;

struct NamedOutputs {
    std::string name;
    /// One for each segment.
    std::vector<std::string> texts;
};

struct ScoreRequest {
    std::vector<NamedOutputs> systems;
    /// Each segment's references. Blank ones are absent; a segment without any is left out and counted.
    std::vector<std::vector<std::string>> references;
    /// How many were left out of `references` because they are stale.
    std::size_t stale_references = 0;
    std::string language;
    Profile profile = Profile::webnlg_2023;
    std::vector<MetricKind> metrics{default_metrics.begin(), default_metrics.end()};
    /// Meteor 1.5's jar or folder, for its function words and paraphrases. By default, `VERBENA_METEOR_DATA`.
    std::optional<std::filesystem::path> meteor_data;
    EncoderChoice bertscore;
    /// For BERTScore's encoder.
    Hardware hardware;
    /// Whether the remarks give the scores with apostrophes unified and without CSV quoting, which takes time.
    bool wants_side_scores = true;
    /// Coverage is not available without it. See `prepare_coverage`.
    std::shared_ptr<const FactBasis> facts;
};

/// One metric's result for one system. Any choice of segments can be scored from it at almost no cost.
class MetricScore {
public:
    /// `counts` has an item for each segment, which is empty where the segment has no reference.
    MetricScore(MetricKind kind, std::shared_ptr<const Metric> metric, std::vector<SegmentCounts> counts,
                std::string signature);

    MetricKind kind() const { return kind_; }
    double total() const { return total_; }
    const std::string& signature() const { return signature_; }

    /// Segments are numbered as in the request. One without a reference has no score.
    std::optional<double> of_segment(std::size_t segment) const;

    /// For each segment of the request. Those without a reference are empty, and all others have one length.
    std::span<const SegmentCounts> counts() const { return counts_; }
    /// The score of the sum of one or more segments' counts, of this system or another of the report. It allocates
    /// nothing.
    double of_sum(CountsView sum) const { return metric_->score(sum); }

private:
    MetricKind kind_;
    std::shared_ptr<const Metric> metric_;
    std::vector<SegmentCounts> counts_;
    double total_;
    std::string signature_;
};

struct SystemScores {
    std::string name;
    /// In the order of the request's metrics, without those that are not available.
    std::vector<MetricScore> scores;
    /// What a reader of the scores should know, such as "3 empty outputs".
    std::vector<Message> remarks;

    /// Null if the metric was not asked for, or is not available.
    const MetricScore* find(MetricKind kind) const;
};

/// A metric that has no score for any system, as when its model cannot be had.
struct UnavailableMetric {
    MetricKind kind{};
    Message reason;
};

struct ScoreReport {
    std::vector<SystemScores> systems;
    std::vector<UnavailableMetric> unavailable;
    std::size_t segments = 0;
    std::size_t scored_segments = 0;
    /// Null unless coverage was scored.
    std::shared_ptr<const FactGrid> facts;
};

/// Refuses a system whose number of texts is not the number of segments, and a request without any reference,
/// unless coverage can be scored.
ScoreReport score(const ScoreRequest& request, const Monitor& monitor);
/// The same, leaving out coverage.
ScoreReport score_against_references(const ScoreRequest& request, const Monitor& monitor);

/// A project's systems, lined up for scoring on the entries that every one of them has an output for.
struct Comparison {
    /// For each segment, its entry's position in the corpus.
    std::vector<std::size_t> positions;
    ScoreRequest request;
};
Comparison line_up(std::span<const Entry> corpus, std::span<const std::shared_ptr<const System>> systems,
                   std::string_view language);

} // namespace verbena
