// A metric prepares the references once, gives each segment a small vector that adds up, and scores the sum.
#pragma once

#include "base/enum_names.h"
#include "base/monitor.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace verbena {

/// `bertscore` is its F1.
enum class MetricKind : std::uint8_t {
    bleu,
    chrf,
    ter,
    meteor,
    coverage,
    bertscore,
    bertscore_precision,
    bertscore_recall
};
template <>
inline constexpr std::array enum_names<MetricKind>{"bleu",     "chrf++",    "ter",         "meteor",
                                                   "coverage", "bertscore", "bertscore-p", "bertscore-r"};

/// Those that need no download, and take a moment.
inline constexpr std::array default_metrics{MetricKind::bleu, MetricKind::chrf, MetricKind::ter, MetricKind::meteor};
/// One run of an encoder gives all three.
inline constexpr std::array bertscore_metrics{MetricKind::bertscore_precision, MetricKind::bertscore_recall,
                                              MetricKind::bertscore};
inline constexpr std::array all_metrics{MetricKind::bleu,
                                        MetricKind::chrf,
                                        MetricKind::ter,
                                        MetricKind::meteor,
                                        MetricKind::coverage,
                                        MetricKind::bertscore_precision,
                                        MetricKind::bertscore_recall,
                                        MetricKind::bertscore};

/// Whose conventions the scores follow: those of the 2023 challenge's scorer, or sacreBLEU's defaults.
enum class Profile : std::uint8_t { webnlg_2023, sacrebleu };
template <>
inline constexpr std::array enum_names<Profile>{"webnlg-2023", "sacrebleu"};

/// Such as `chrF++` or `BERTScore F1`.
std::string_view title_of(MetricKind metric);
/// What the metric measures, in a sentence or two for a reader who does not know it.
Message explanation_of(MetricKind metric);
constexpr bool lower_is_better(MetricKind metric) {
    return metric == MetricKind::ter;
}
/// Those that `make_metric` makes, from the references alone.
constexpr bool counts_words(MetricKind metric) {
    return metric <= MetricKind::meteor;
}
constexpr bool is_bertscore(MetricKind metric) {
    return metric >= MetricKind::bertscore;
}

/// Each segment's references: at least one, none of them blank, all in NFC.
using References = std::vector<std::vector<std::string>>;

/// One segment's counts. Their meaning is the metric's own, and a metric gives every segment the same number of them.
using SegmentCounts = std::vector<double>;
using CountsView = std::span<const double>;

/// An empty vector is zero, as a sum and as a term.
void add_counts(SegmentCounts& sum, CountsView counts);
SegmentCounts sum_of(std::span<const SegmentCounts> segments);

/// Immutable, so one metric serves many threads.
class Metric {
public:
    virtual ~Metric() = default;

    virtual SegmentCounts count_segment(std::string_view output, std::size_t segment, const Monitor& monitor) const = 0;

    /// Counts one output for each segment of the references, in parallel.
    std::vector<SegmentCounts> count(std::span<const std::string> outputs, const Monitor& monitor) const;

    /// The score, from 0 to 100 (TER can exceed it), of the sum of any segments' counts. It allocates nothing.
    virtual double score(CountsView sum) const = 0;

    /// The score of one segment alone, in the form that suits a single text.
    virtual double segment_score(CountsView counts) const { return score(counts); }

    /// What a reader should know about the score of this sum, if anything.
    virtual std::optional<Message> remark_on(CountsView /*sum*/) const { return std::nullopt; }

    /// Names every setting that the score depends on.
    virtual std::string signature() const = 0;
};

/// Any metric but coverage, which needs triples, and BERTScore, which needs the worker. `meteor_data` is the jar or the
/// folder of Meteor 1.5; by default, what `VERBENA_METEOR_DATA` names, if anything.
std::unique_ptr<Metric> make_metric(MetricKind kind, Profile profile, std::string_view language,
                                    const References& references,
                                    const std::optional<std::filesystem::path>& meteor_data = {});

} // namespace verbena
