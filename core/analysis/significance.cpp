#include "analysis/significance.h"

#include "base/usage_error.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <mutex>
#include <numeric>
#include <utility>

namespace verbena {
namespace {

/// Differences that are equal but for rounding are ties.
constexpr double tie_margin = 1e-9;

/// So few segments are randomised quickly enough for each pair that is asked about, and a breakdown has hundreds of
/// such groups, whose trials would fill the memory.
constexpr std::size_t most_randomised_on_demand = 200;

CountRows rows_of(const Measurement& measurement, std::span<const std::size_t> segments) {
    CountRows rows{.width = measurement.counts[segments.front()].size()};
    rows.values.reserve(rows.width * segments.size());
    for (const std::size_t segment : segments) {
        const SegmentCounts& counts = measurement.counts[segment];
        rows.values.insert(rows.values.end(), counts.begin(), counts.end());
    }
    return rows;
}

CountsView row_in(const CountRows& table, std::size_t row) {
    return std::span(table.values).subspan(row * table.width, table.width);
}

/// Where there are fewer ways to swap than resamples, each is tried once and p is exact. Swapping the other segments
/// gives the same gap, so the last one always stays; and swapping none is what was observed.
Draws swaps_of(std::size_t segments, const Resampling& resampling) {
    if (segments <= static_cast<std::size_t>(std::bit_width(resampling.resamples))) {
        return {.kind = Draw::every_subset, .count = (std::size_t{1} << segments) / 2 - 1};
    }
    return {.kind = Draw::coin_flips, .count = resampling.resamples, .seed = resampling.seed};
}

std::vector<CountRows> sums_that_swap(std::span<const CountRows* const> tables, const Resampling& resampling,
                                      const Monitor& monitor) {
    const Draws draws = swaps_of(tables.front()->rows(), resampling);
    std::vector<CountRows> swapped;
    swapped.reserve(tables.size());
    for (const CountRows* table : tables) {
        swapped.push_back({.width = table->width, .values = std::vector<double>(draws.count * table->width)});
    }
    for_each_draw(tables, draws, monitor, [&swapped](std::size_t trial, CountsView sums) {
        for (CountRows& table : swapped) {
            std::ranges::copy(sums.first(table.width), &table.values[trial * table.width]);
            sums = sums.subspan(table.width);
        }
    });
    return swapped;
}

Interval middle_of(std::span<const double> samples) {
    // Few samples get into a tail that is being sorted, which makes this quicker than selecting.
    std::vector<double> tail(samples.size() / 40 + 1);
    std::ranges::partial_sort_copy(samples, tail);
    const double low = tail.back();
    std::ranges::partial_sort_copy(samples, tail, std::greater());
    return {.low = low, .high = tail.back()};
}

/// What was observed counts as a sample too, so p is never 0.
double share_reaching(double observed, std::span<const double> samples) {
    const auto reaching =
        std::ranges::count_if(samples, [observed](double gap) { return gap >= observed - tie_margin; });
    return static_cast<double>(reaching + 1) / static_cast<double>(samples.size() + 1);
}

double bootstrap_p(double difference, std::vector<double> resampled) {
    std::ranges::transform(resampled, resampled.begin(), [](double gap) { return std::abs(gap); });
    const double mean = std::reduce(resampled.begin(), resampled.end()) / static_cast<double>(resampled.size());
    // Less their mean, the gaps are those that chance alone would give.
    return std::abs(difference) < tie_margin ? 1 : share_reaching(std::abs(difference) + mean, resampled);
}

} // namespace

Message title_of(SignificanceTest test) {
    return Message(test == SignificanceTest::bootstrap ? phrase("paired bootstrap")
                                                       : phrase("approximate randomisation"));
}

Message explanation_of(SignificanceTest test) {
    return Message(test == SignificanceTest::bootstrap
                       ? phrase("Draws the entries again and again, and sees how far the difference moves. It finds "
                                "small leads significant sooner than randomisation does.")
                       : phrase("Swaps the two systems' outputs for random entries, and counts how often chance alone "
                                "gives as large a difference."));
}

void check_resampling(const Resampling& resampling) {
    if (resampling.resamples < fewest_resamples || resampling.resamples > most_resamples) {
        throw UsageError(phrase("The number of resamples must be from %1 to %2, not %3."), fewest_resamples,
                         most_resamples, resampling.resamples);
    }
}

struct Resamples::Resampled {
    /// The score of each of the bootstrap's resamples, and their middle.
    std::vector<double> scores;
    std::optional<Interval> interval;
    /// Among many segments, for each trial of randomisation, the sum of those that change sides.
    std::optional<CountRows> swapped_sums;
};

/// The lock is never held while resampling, so a quick question does not wait for a long one.
struct Resamples::Prepared {
    std::mutex mutex;
    std::map<std::size_t, Resampled> by_measurement;
};

Resamples::Resamples(std::span<const Measurement> measurements, std::span<const std::size_t> segments,
                     const Resampling& resampling)
    : resampling_(resampling), segments_(segments.size()), prepared_(std::make_shared<Prepared>()) {
    check_resampling(resampling);
    if (segments_ < fewest_for_bootstrap) {
        resampling_.test = SignificanceTest::randomisation;
    }
    for (const Measurement& measurement : measurements) {
        Series& series = series_.emplace_back(
            Series{.score_of_sum = measurement.score_of_sum, .counts = rows_of(measurement, segments)});
        for (std::size_t row = 0; row < segments_; ++row) {
            add_counts(series.sum, row_in(series.counts, row));
        }
        series.score = series.score_of_sum(series.sum);
    }
}

Resamples::Resamples(std::span<const Measurement> measurements, std::span<const std::size_t> segments,
                     const Resampling& resampling, const Monitor& monitor)
    : Resamples(measurements, segments, resampling) {
    std::vector<std::size_t> all(measurements.size());
    std::iota(all.begin(), all.end(), 0);
    prepare(all, monitor);
}

void Resamples::prepare(std::span<const std::size_t> measurements, const Monitor& monitor) const {
    std::vector<std::size_t> lacking(measurements.begin(), measurements.end());
    {
        const std::scoped_lock lock(prepared_->mutex);
        std::erase_if(lacking, [this](std::size_t number) { return prepared_->by_measurement.contains(number); });
    }
    std::vector<Resampled> made = resample(lacking, monitor);
    const std::scoped_lock lock(prepared_->mutex);
    for (std::size_t index = 0; index < lacking.size(); ++index) {
        prepared_->by_measurement.try_emplace(lacking[index], std::move(made[index]));
    }
}

std::vector<Resamples::Resampled> Resamples::resample(std::span<const std::size_t> measurements,
                                                      const Monitor& monitor) const {
    std::vector<Resampled> made(measurements.size());
    if (measurements.empty() || segments_ < fewest_for_bootstrap) {
        return made;
    }
    std::vector<const CountRows*> tables;
    for (std::size_t index = 0; index < made.size(); ++index) {
        tables.push_back(&series_.at(measurements[index]).counts);
        made[index].scores.resize(resampling_.resamples);
    }
    const Draws draws{.kind = Draw::with_replacement, .count = resampling_.resamples, .seed = resampling_.seed};
    for_each_draw(tables, draws, monitor, [&](std::size_t draw, CountsView sums) {
        for (std::size_t index = 0; index < made.size(); ++index) {
            const Series& series = series_[measurements[index]];
            made[index].scores[draw] = series.score_of_sum(sums.first(series.sum.size()));
            sums = sums.subspan(series.sum.size());
        }
    });
    for (Resampled& one : made) {
        one.interval = middle_of(one.scores);
    }
    if (resampling_.test == SignificanceTest::randomisation && segments_ > most_randomised_on_demand) {
        for (std::size_t index = 0; CountRows & sums : sums_that_swap(tables, resampling_, monitor)) {
            made[index++].swapped_sums = std::move(sums);
        }
    }
    return made;
}

const Resamples::Resampled& Resamples::resampled(std::size_t measurement) const {
    prepare({&measurement, 1}, {});
    const std::scoped_lock lock(prepared_->mutex);
    return prepared_->by_measurement.at(measurement);
}

Estimate Resamples::estimate(std::size_t measurement) const {
    return {.score = score(measurement), .interval = resampled(measurement).interval};
}

Contrast Resamples::contrast(std::size_t first, std::size_t second) const {
    prepare(std::array{first, second}, {});
    Estimate difference{.score = score(first) - score(second)};
    std::vector<double> gaps = resampled(first).scores;
    std::ranges::transform(gaps, resampled(second).scores, gaps.begin(), std::minus());
    if (!gaps.empty()) {
        difference.interval = middle_of(gaps);
    }
    return {.difference = difference,
            .p = resampling_.test == SignificanceTest::bootstrap ? bootstrap_p(difference.score, std::move(gaps))
                                                                 : randomisation_p(first, second)};
}

double Resamples::randomisation_p(std::size_t first, std::size_t second) const {
    const Series& one = series_[first];
    const Series& other = series_[second];
    std::vector<CountRows> of_pair;
    if (segments_ <= most_randomised_on_demand) {
        of_pair = sums_that_swap(std::array{&one.counts, &other.counts}, resampling_, {});
    }
    const CountRows& given = of_pair.empty() ? *resampled(first).swapped_sums : of_pair.front();
    const CountRows& taken = of_pair.empty() ? *resampled(second).swapped_sums : of_pair.back();

    SegmentCounts mixed(given.width);
    const auto score_after = [&mixed](const Series& series, CountsView lost, CountsView gained) {
        for (std::size_t place = 0; place < mixed.size(); ++place) {
            mixed[place] = series.sum[place] - lost[place] + gained[place];
        }
        return series.score_of_sum(mixed);
    };
    std::vector<double> gaps(given.rows());
    for (std::size_t trial = 0; trial < gaps.size(); ++trial) {
        gaps[trial] = std::abs(score_after(one, row_in(given, trial), row_in(taken, trial)) -
                               score_after(other, row_in(taken, trial), row_in(given, trial)));
    }
    return share_reaching(std::abs(one.score - other.score), gaps);
}

} // namespace verbena
