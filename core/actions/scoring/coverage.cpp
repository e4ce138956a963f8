#include "actions/scoring/coverage.h"

#include "actions/checking/fact_grid.h"
#include "actions/checking/teachers.h"
#include "text/unicode.h"

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

/// The facts that are said, and those that there are.
SegmentCounts coverage_counts(const TripleMarks& marks) {
    return {sum_of_evidence(marks), static_cast<double>(marks.size())};
}

class Coverage : public Metric {
public:
    explicit Coverage(std::shared_ptr<const FactBasis> basis) : basis_(std::move(basis)) {}

    SegmentCounts count_segment(std::string_view output, std::size_t segment,
                                const Monitor& /*monitor*/) const override {
        return coverage_counts(basis_->checker.marks(basis_->entries.at(segment), output));
    }
    double score(CountsView sum) const override { return sum[1] > 0 ? 100 * sum[0] / sum[1] : 100; }
    std::string signature() const override { return signature_of(basis_->checker); }

private:
    std::shared_ptr<const FactBasis> basis_;
};

FactGrid check_request(const ScoreRequest& request, const Monitor& monitor) {
    std::vector<std::span<const std::string>> systems;
    systems.reserve(request.systems.size());
    for (const NamedOutputs& system : request.systems) {
        systems.emplace_back(system.texts);
    }
    return check_grid(request.facts, systems, request.references, monitor);
}

void put_among_scores(std::vector<MetricScore>& scores, MetricScore coverage, std::span<const MetricKind> order) {
    scores.push_back(std::move(coverage));
    std::ranges::stable_sort(scores, {},
                             [order](const MetricScore& score) { return std::ranges::find(order, score.kind()); });
}

} // namespace

bool asks_for_coverage(const ScoreRequest& request) {
    return std::ranges::count(request.metrics, MetricKind::coverage) > 0;
}

void prepare_coverage(Comparison& comparison, std::span<const Entry> corpus, const CheckerSource& source,
                      const Monitor& monitor) {
    if (asks_for_coverage(comparison.request)) {
        comparison.request.facts =
            fact_basis_of(corpus, comparison.positions, checker_for(source, comparison.request.language, monitor));
    }
}

std::vector<std::size_t> scored_segments_of(const ScoreRequest& request) {
    std::vector<std::size_t> all(request.references.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::size_t> referenced = all;
    std::erase_if(referenced, [&request](std::size_t segment) {
        return std::ranges::all_of(request.references[segment], is_blank);
    });
    return referenced.empty() && asks_for_coverage(request) && request.facts != nullptr ? all : referenced;
}

void add_coverage(ScoreReport& report, const ScoreRequest& request, const Monitor& monitor) {
    if (!asks_for_coverage(request)) {
        return;
    }
    if (request.facts == nullptr) {
        report.unavailable.push_back(
            {.kind = MetricKind::coverage,
             .reason = Message(phrase("It needs the entries' triples, which files of references lack; name a corpus "
                                      "with --corpus."))});
        return;
    }
    report.facts = std::make_shared<const FactGrid>(check_request(request, monitor));
    const std::vector<std::size_t> segments = scored_segments_of(request);
    const auto metric = std::make_shared<const Coverage>(request.facts);
    const std::string signature = metric->signature();
    for (std::size_t system = 0; system < report.systems.size(); ++system) {
        std::vector<SegmentCounts> counts(request.references.size());
        for (const std::size_t segment : segments) {
            counts[segment] = coverage_counts(report.facts->outputs[segment][system]);
        }
        put_among_scores(report.systems[system].scores, {MetricKind::coverage, metric, std::move(counts), signature},
                         request.metrics);
    }
}

} // namespace verbena
