// Which system is better on some of the entries, and how sure that is.
#pragma once

#include "actions/comparing/scoreboard.h"
#include "analysis/groups.h"
#include "analysis/significance.h"

namespace verbena {

enum class TestVerdict : std::uint8_t { within_noise, better, worse };
template <>
inline constexpr std::array enum_names<TestVerdict>{"within-noise", "better", "worse"};

/// What the contrast says of its first system.
TestVerdict verdict_of(const Contrast& contrast, MetricKind metric);

/// A system's place under one metric.
struct Placing {
    Estimate estimate;
    /// Several can be.
    bool is_best = false;
    /// The baseline if there is one, or else the best system.
    std::size_t rival = 0;
    /// None for the rival itself.
    std::optional<Contrast> contrast;
    /// `*` differs significantly from the baseline. Without a baseline, `†` is not significantly worse than the best.
    std::string mark;
};

/// Many threads may ask it. Resampling takes some tens of milliseconds, and every question after that takes under one.
class Ranking {
public:
    /// `segments` are some of the board's scored ones; refuses if there are none. No `metrics` means all that it has.
    Ranking(std::shared_ptr<const Scoreboard> board, std::vector<std::size_t> segments, const Resampling& resampling,
            std::vector<MetricKind> metrics = {}, const Monitor& monitor = {});
    /// For a view that may ask about only a few of the scores: each is resampled when it is prepared or first needed.
    static Ranking on_demand(std::shared_ptr<const Scoreboard> board, std::vector<std::size_t> segments,
                             const Resampling& resampling, std::vector<MetricKind> metrics = {});
    /// Resamples every system at once, which is many times as quick as one by one.
    void prepare(std::span<const MetricKind> metrics, const Monitor& monitor) const;

    const Scoreboard& board() const { return *board_; }
    const std::shared_ptr<const Scoreboard>& shared_board() const { return board_; }
    const std::vector<std::size_t>& segments() const { return segments_; }
    const Resampling& resampling() const { return resampling_; }
    const std::vector<MetricKind>& metrics() const { return metrics_; }

    std::size_t systems() const { return board_->systems.size(); }
    const std::string& name_of_system(std::size_t system) const { return board_->systems.at(system).name; }

    /// Needs no resampling, and nor does `order`.
    double score(std::size_t system, MetricKind metric) const;
    Estimate estimate(std::size_t system, MetricKind metric) const;
    Contrast contrast(std::size_t system, std::size_t rival, MetricKind metric) const;
    /// The systems, best first. Equals keep their order.
    std::vector<std::size_t> order(MetricKind metric) const;
    Placing placing(std::size_t system, MetricKind metric, std::optional<std::size_t> baseline = {}) const;

private:
    struct Unprepared {};
    Ranking(Unprepared /*tag*/, std::shared_ptr<const Scoreboard> board, std::vector<std::size_t> segments,
            const Resampling& resampling, std::vector<MetricKind> metrics);

    std::size_t measurement_of(std::size_t system, MetricKind metric) const;

    std::shared_ptr<const Scoreboard> board_;
    std::vector<std::size_t> segments_;
    Resampling resampling_;
    std::vector<MetricKind> metrics_;
    Resamples resamples_;
};

/// `p = 0.031`, or `p < 0.001`.
Message spell_p(double p);

/// Such as "Interno is ahead of bt5 by 3.05 in BLEU, which is significant (p < 0.001)."
Message describe_contrast(const Ranking& ranking, std::size_t system, std::size_t rival, MetricKind metric);

struct GroupRanking {
    std::string name;
    Ranking ranking;
};

struct Breakdown {
    Grouping grouping{};
    /// Empty where the entries do not tell, as with seen and unseen without labels or a training set.
    std::vector<GroupRanking> groups;
};

/// As `break_down`, but each group's ranking is on demand.
Breakdown break_down_on_demand(const Ranking& whole, Grouping grouping, const std::vector<MetricKind>& metrics,
                               const SplitSettings& split);

/// Ranks the systems within each group of the entries of `whole`, in the same way. No `metrics` means all of its own.
Breakdown break_down(const Ranking& whole, Grouping grouping, const std::vector<MetricKind>& metrics = {},
                     const Monitor& monitor = {}, const SplitSettings& split = {.strategy = SplitStrategy::subject});

} // namespace verbena
