// A metric prepares the references once, gives each segment a small vector that adds up, and scores the sum.
#pragma once

#include "base/enum_names.h"
#include "base/monitor.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace verbena {

enum class MetricKind : std::uint8_t { bleu, chrf, ter };
template <>
inline constexpr std::array enum_names<MetricKind>{"bleu", "chrf++", "ter"};
inline constexpr std::array all_metrics{MetricKind::bleu, MetricKind::chrf, MetricKind::ter};

/// Whose conventions the scores follow: those of the 2023 challenge's scorer, or sacreBLEU's defaults.
enum class Profile : std::uint8_t { webnlg_2023, sacrebleu };
template <>
inline constexpr std::array enum_names<Profile>{"webnlg-2023", "sacrebleu"};

/// `BLEU`, `chrF++` or `TER`.
std::string_view title_of(MetricKind metric);
/// What the metric measures, in a sentence or two for a reader who does not know it.
Message explanation_of(MetricKind metric);
constexpr bool lower_is_better(MetricKind metric) {
    return metric == MetricKind::ter;
}

/// Each segment's references: at least one, none of them blank, all in NFC.
using References = std::vector<std::vector<std::string>>;

/// One segment's counts. Their meaning is the metric's own.
using SegmentCounts = std::vector<double>;

/// An empty vector is zero, as a sum and as a term.
void add_counts(SegmentCounts& sum, const SegmentCounts& counts);
SegmentCounts sum_of(std::span<const SegmentCounts> segments);

/// Immutable, so one metric serves many threads.
class Metric {
public:
    virtual ~Metric() = default;

    /// Counts one output for each segment of the references.
    virtual std::vector<SegmentCounts> count(std::span<const std::string> outputs, const Monitor& monitor) const = 0;

    /// The score, from 0 to 100 (TER can exceed it), of the sum of any segments' counts.
    virtual double score(const SegmentCounts& sum) const = 0;

    /// The score of one segment alone, in the form that suits a single text.
    virtual double segment_score(const SegmentCounts& counts) const { return score(counts); }

    /// What a reader should know about the score of this sum, if anything.
    virtual std::optional<Message> remark_on(const SegmentCounts& /*sum*/) const { return std::nullopt; }

    /// Names every setting that the score depends on.
    virtual std::string signature() const = 0;
};

std::unique_ptr<Metric> make_metric(MetricKind kind, Profile profile, std::string_view language,
                                    const References& references);

} // namespace verbena
