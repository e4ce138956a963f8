#include "analysis/significance.h"
#include "support/support.h"

#include <cmath>
#include <numeric>
#include <random>

namespace verbena {
namespace {

/// Systems that are scored by the mean of a number for each segment, for which theory gives the answers.
class MeanScores {
public:
    explicit MeanScores(const std::vector<std::vector<double>>& systems) : segments_(systems.front().size()) {
        std::iota(segments_.begin(), segments_.end(), 0);
        for (const std::vector<double>& values : systems) {
            std::ranges::transform(values, std::back_inserter(counts_.emplace_back()),
                                   [](double value) { return SegmentCounts{value, 1}; });
        }
    }

    Resamples resample(const Resampling& resampling = {}, const Monitor& monitor = {}) const {
        return {measure(), segments_, resampling, monitor};
    }
    Resamples on_demand() const { return {measure(), segments_, {}}; }

private:
    std::vector<Measurement> measure() const {
        std::vector<Measurement> measurements;
        measurements.reserve(counts_.size());
        for (const std::vector<SegmentCounts>& counts : counts_) {
            measurements.push_back({.counts = counts, .score_of_sum = [](CountsView sum) { return sum[0] / sum[1]; }});
        }
        return measurements;
    }

    std::vector<std::size_t> segments_;
    std::vector<std::vector<SegmentCounts>> counts_;
};

/// With this mean, and a standard deviation of 1.
std::vector<double> alternating(std::size_t size, double mean) {
    std::vector<double> values(size);
    for (std::size_t place = 0; place < size; ++place) {
        values[place] = mean + (place % 2 == 0 ? 1 : -1);
    }
    return values;
}

TEST(Resamples, GivesTheIntervalOfTheNormalDistribution) {
    const Estimate estimate = MeanScores({alternating(400, 50)}).resample({.resamples = 10'000}).estimate(0);
    EXPECT_EQ(estimate.score, 50);
    EXPECT_NEAR(estimate.interval->low, 50 - (1.96 / 20), 0.006);
    EXPECT_NEAR(estimate.interval->high, 50 + (1.96 / 20), 0.006);
}

TEST(Resamples, RandomisationIsTheSignTestWhereAllDifferencesAreEqual) {
    // Both sides of the size at which the trials are kept.
    for (const std::size_t size : {12U, 300U}) {
        std::vector<double> first(size);
        std::ranges::fill(std::span(first).first(10), 1);
        std::ranges::fill(std::span(first).subspan(10, 2), -1);
        const Contrast contrast =
            MeanScores({first, std::vector<double>(size)}).resample({.resamples = 20'000}).contrast(0, 1);
        EXPECT_NEAR(contrast.p, 2.0 * (1 + 12 + 66) / 4096, 0.005) << size;
    }
}

TEST(Resamples, TheBootstrapGivesOneTailAsSacreBleuDoes) {
    const Contrast contrast = MeanScores({alternating(1600, 2.0 / 40), std::vector<double>(1600)})
                                  .resample({.test = SignificanceTest::bootstrap, .resamples = 20'000})
                                  .contrast(0, 1);
    EXPECT_NEAR(contrast.p, 0.022, 0.005);
    EXPECT_NEAR(contrast.difference.interval->half_width(), 1.96 / 40, 0.002);
}

TEST(Resamples, IdenticalSystemsGiveAPOfOne) {
    for (const SignificanceTest test : {SignificanceTest::randomisation, SignificanceTest::bootstrap}) {
        for (const std::size_t size : {1U, 30U, 500U}) {
            const std::vector<double> values = alternating(size, 1.0 / 3);
            EXPECT_EQ(MeanScores({values, values}).resample({.test = test}).contrast(0, 1).p, 1);
        }
    }
}

TEST(Resamples, AFewSegmentsProveNothing) {
    const Resamples resamples =
        MeanScores({{90, 91, 92}, {10, 11, 12}}).resample({.test = SignificanceTest::bootstrap});
    EXPECT_FALSE(resamples.estimate(0).interval);
    EXPECT_EQ(resamples.contrast(0, 1).p, 0.25);
}

TEST(Resamples, FindsEqualSystemsDifferentOnceInTwenty) {
    std::mt19937 random(5);
    std::vector<std::vector<double>> systems(800, std::vector<double>(40));
    for (std::vector<double>& values : systems) {
        std::ranges::generate(values, [&random] { return static_cast<double>(random() % 1000); });
    }
    const Resamples resamples = MeanScores(systems).resample();
    int significant = 0;
    for (std::size_t first = 0; first < systems.size(); first += 2) {
        significant += resamples.contrast(first, first + 1).is_significant() ? 1 : 0;
    }
    EXPECT_THAT(significant, testing::AllOf(testing::Ge(10), testing::Le(32)));
}

TEST(Resamples, DependOnTheSeedAndNotOnOtherSystems) {
    std::vector<double> values(250);
    std::ranges::generate(values, [next = 0.0]() mutable { return std::sqrt(next++); });
    const std::vector<double> rival = alternating(250, 10.4);
    const Resamples pair = MeanScores({values, rival}).resample();
    std::vector<std::vector<double>> crowd(30, alternating(250, 3));
    crowd[13] = values;
    crowd[29] = rival;
    const Resamples among_many = MeanScores(crowd).resample();
    EXPECT_EQ(pair.estimate(0).interval, among_many.estimate(13).interval);
    EXPECT_EQ(pair.contrast(0, 1).p, among_many.contrast(13, 29).p);
    EXPECT_EQ(pair.contrast(0, 1).p, pair.contrast(1, 0).p);
    EXPECT_NE(pair.estimate(0).interval, MeanScores({values}).resample({.seed = 1}).estimate(0).interval);
}

TEST(Resamples, AreTheSameOnDemand) {
    for (const std::size_t segments : {5U, 40U, 250U}) {
        std::vector<double> values(segments);
        std::ranges::generate(values, [next = 0.0]() mutable { return std::fmod(std::sqrt(next++), 1); });
        const MeanScores scores({alternating(segments, 3), values, alternating(segments, 0.4)});
        const Resamples prepared = scores.resample();
        const Resamples lazy = scores.on_demand();
        EXPECT_EQ(lazy.estimate(2).interval, prepared.estimate(2).interval);
        EXPECT_EQ(lazy.contrast(1, 2).p, prepared.contrast(1, 2).p);
        EXPECT_EQ(lazy.contrast(0, 1).difference.interval, prepared.contrast(0, 1).difference.interval);
    }
}

TEST(Resamples, RefusesAbsurdNumbersAndCanBeStopped) {
    const MeanScores scores({alternating(20, 0)});
    EXPECT_THAT([&] { scores.resample({.resamples = 0}); }, fails_with("from 100 to 100000"));
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(scores.resample({}, {.stop = stop.get_token()}), Cancelled);
}

TEST(ResampledSums, EqualPlainSumsUnderTheSameWeights) {
    constexpr std::size_t rows = 70;
    // The sums of the identity are the weights themselves.
    CountRows identity{.width = rows, .values = std::vector<double>(rows * rows)};
    CountRows small{.width = 1};
    // Floats would round these two.
    CountRows large{.width = 1};
    CountRows fractions{.width = 1};
    for (std::size_t row = 0; row < rows; ++row) {
        identity.values[(row * rows) + row] = 1;
        small.values.push_back(static_cast<double>(row * row));
        large.values.push_back(static_cast<double>(1'000'001 + row));
        fractions.values.push_back(static_cast<double>(row) + 0x1p-30);
    }
    const std::array<const CountRows*, 4> tables{&identity, &fractions, &small, &large};
    std::vector<int> calls(1003);
    const auto check = [&](std::size_t draw, CountsView sums) {
        const CountsView weights = sums.first(rows);
        EXPECT_EQ(std::reduce(weights.begin(), weights.end()), rows);
        for (std::size_t table = 1; table < tables.size(); ++table) {
            EXPECT_EQ(std::inner_product(weights.begin(), weights.end(), tables.at(table)->values.begin(), 0.0),
                      sums[rows + table - 1]);
        }
        ++calls[draw];
    };
    for_each_draw(tables, {.kind = Draw::with_replacement, .count = calls.size()}, {}, check);
    EXPECT_THAT(calls, testing::Each(1));
}

} // namespace
} // namespace verbena
