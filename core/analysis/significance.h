// Intervals and paired tests, from resamples of the segments that all systems and metrics share.
#pragma once

#include "analysis/interval.h"
#include "analysis/resampled_sums.h"

#include <functional>
#include <memory>

namespace verbena {

/// Approximate randomisation, and the paired bootstrap. Both give the p that sacreBLEU does, but count ties.
enum class SignificanceTest : std::uint8_t { randomisation, bootstrap };
template <>
inline constexpr std::array enum_names<SignificanceTest>{"randomisation", "bootstrap"};

/// Such as "paired bootstrap".
Message title_of(SignificanceTest test);
Message explanation_of(SignificanceTest test);

inline constexpr double significance_level = 0.05;
/// Fewer segments get no interval, and are tested by randomisation: their bootstrap would be far too sure.
inline constexpr std::size_t fewest_for_bootstrap = 10;
inline constexpr std::size_t fewest_resamples = 100;
inline constexpr std::size_t most_resamples = 100'000;

/// The same settings give the same results on every machine, whichever other systems are compared.
struct Resampling {
    SignificanceTest test = SignificanceTest::randomisation;
    std::size_t resamples = 1000;
    std::uint64_t seed = 12345;

    bool operator==(const Resampling&) const = default;
};

/// Refuses a number of resamples outside the limits.
void check_resampling(const Resampling& resampling);

/// One system under one metric.
struct Measurement {
    /// By segment.
    std::span<const SegmentCounts> counts;
    /// Is kept, and called from several threads.
    std::function<double(CountsView)> score_of_sum;
};

/// One system against another, on the same segments.
struct Contrast {
    /// The first's score less the second's.
    Estimate difference;
    /// How often chance alone would give such a difference.
    double p = 1;

    bool is_significant() const { return p < significance_level; }
};

/// Many threads may ask it. A measurement is resampled once, when it is prepared or first asked about.
class Resamples {
public:
    /// Resamples nothing yet. There is at least one segment, and each has counts.
    Resamples(std::span<const Measurement> measurements, std::span<const std::size_t> segments,
              const Resampling& resampling);
    /// The same, with every measurement prepared.
    Resamples(std::span<const Measurement> measurements, std::span<const std::size_t> segments,
              const Resampling& resampling, const Monitor& monitor);

    /// Measurements that are resampled together share the draws, which is many times as quick as one by one.
    void prepare(std::span<const std::size_t> measurements, const Monitor& monitor) const;

    /// Needs no resampling.
    double score(std::size_t measurement) const { return series_.at(measurement).score; }
    Estimate estimate(std::size_t measurement) const;
    /// The two measurements are of one metric.
    Contrast contrast(std::size_t first, std::size_t second) const;

private:
    struct Series {
        std::function<double(CountsView)> score_of_sum;
        CountRows counts;
        SegmentCounts sum;
        double score = 0;
    };
    struct Resampled;
    struct Prepared;

    std::vector<Resampled> resample(std::span<const std::size_t> measurements, const Monitor& monitor) const;
    const Resampled& resampled(std::size_t measurement) const;
    double randomisation_p(std::size_t first, std::size_t second) const;

    Resampling resampling_;
    std::size_t segments_;
    std::vector<Series> series_;
    std::shared_ptr<Prepared> prepared_;
};

} // namespace verbena
