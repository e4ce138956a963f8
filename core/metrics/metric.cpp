#include "metrics/metric.h"

#include "metrics/bleu.h"
#include "metrics/chrf.h"
#include "metrics/meteor.h"
#include "metrics/segments.h"
#include "metrics/ter.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace verbena {

std::string_view title_of(MetricKind metric) {
    constexpr std::array titles{"BLEU",     "chrF++",       "TER",         "METEOR",
                                "Coverage", "BERTScore F1", "BERTScore P", "BERTScore R"};
    return titles.at(static_cast<std::size_t>(metric));
}

Message explanation_of(MetricKind metric) {
    constexpr std::array explanations{
        phrase("How many of the output's runs of one to four words are in a reference, with a penalty for being too "
               "short. From 0 to 100; higher is better."),
        phrase("How many runs of characters and words the output shares with its closest reference, so a word with "
               "another ending still earns something. From 0 to 100; higher is better."),
        phrase("How many words must be added, removed, replaced or moved to turn the output into a reference, for "
               "every 100 words of the reference. Lower is better, and it can exceed 100."),
        phrase("How many words the output shares with its closest reference, also as stems or synonyms, with a penalty "
               "for another order. From 0 to 100; higher is better. Scores in different languages cannot be compared."),
        phrase("How many of every 100 triples the outputs mention, with a part for those that are unsure. It needs no "
               "references, and says nothing of grammar. Higher is better."),
        phrase("How close in meaning the output and its closest reference are to a neural model, balancing precision "
               "and recall. From 0 to 100, but even unrelated texts get about 60; higher is better."),
        phrase("How much of the output's meaning a neural model finds in a reference; additions lower it. From 0 to "
               "100; higher is better."),
        phrase("How much of a reference's meaning a neural model finds in the output; omissions lower it. From 0 to "
               "100; higher is better.")};
    return Message(explanations.at(static_cast<std::size_t>(metric)));
}

void add_counts(SegmentCounts& sum, CountsView counts) {
    sum.resize(std::max(sum.size(), counts.size()));
    std::ranges::transform(counts, sum, sum.begin(), std::plus());
}

SegmentCounts sum_of(std::span<const SegmentCounts> segments) {
    SegmentCounts sum;
    for (const SegmentCounts& counts : segments) {
        add_counts(sum, counts);
    }
    return sum;
}

std::vector<SegmentCounts> Metric::count(std::span<const std::string> outputs, const Monitor& monitor) const {
    return map_segments(outputs.size(), monitor,
                        [&](std::size_t segment) { return count_segment(outputs[segment], segment, monitor); });
}

std::unique_ptr<Metric> make_metric(MetricKind kind, Profile profile, std::string_view language,
                                    const References& references,
                                    const std::optional<std::filesystem::path>& meteor_data) {
    switch (kind) {
    case MetricKind::bleu:
        return make_bleu(profile, references);
    case MetricKind::chrf:
        return make_chrf(profile, references);
    case MetricKind::ter:
        return make_ter(profile, language, references);
    case MetricKind::meteor:
        return make_meteor(profile, language, references, meteor_data);
    default:
        throw std::invalid_argument("This metric needs more than references");
    }
}

} // namespace verbena
