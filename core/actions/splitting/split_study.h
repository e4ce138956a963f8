// Splitting as an experiment: one model's texts under many splits, scored against its texts for whole entries.
#pragma once

#include "actions/comparing/ranking.h"
#include "actions/modelling/generate.h"
#include "actions/splitting/split_counts.h"

namespace verbena {

struct SplitStudyRequest {
    /// Its inputs are entries, and its own split is not read. Its `facts` also teach the check behind coverage.
    GenerateRequest generation;
    /// As `splits_to_study` gives them.
    std::vector<SplitSettings> splits;
    /// How to score: a request without texts. Coverage is always scored.
    ScoreRequest scoring;
};

/// The split that all others are held against.
inline constexpr std::size_t whole_split = 0;

/// Splits are numbered as in the request, and so are the board's systems.
struct SplitStudy {
    std::vector<SplitCount> counts;
    std::shared_ptr<const Scoreboard> board;
    /// The model and its settings, in a line.
    std::string origin;
    /// Of generating, without loading.
    double seconds = 0;

    /// The number of `split`, or else of its strategy without a limit.
    std::size_t number_of(const SplitSettings& split) const;
    /// Those with the strategy, from the smallest limit to none.
    std::vector<std::size_t> numbers_by_limit(SplitStrategy strategy) const;
    /// Whole entries, and each strategy under that limit.
    std::vector<std::size_t> numbers_by_strategy(std::optional<std::size_t> limit) const;
};

/// Each text is the one that `generate` gives for that split.
SplitStudy study_splits(const SplitStudyRequest& request, const Monitor& monitor);

/// What a split does to one score of the entries that it changes.
struct SplitEffect {
    Estimate whole;
    Estimate split;
    /// Of the split against the whole.
    Contrast contrast;
};

struct ChangedEntries {
    std::vector<std::size_t> segments;
    /// Empty without any segment.
    std::map<MetricKind, SplitEffect> effects;
};

struct SplitFindings {
    /// Of all splits, on the chosen entries.
    Ranking ranking;
    Breakdown by_size;
    /// By split, on those of the chosen entries that it changes.
    std::vector<ChangedEntries> changed;
};

/// On all scored entries, or on those that `changed_by` changes; refuses if there are none.
SplitFindings weigh_splits(const SplitStudy& study, const std::optional<SplitSettings>& changed_by,
                           const Resampling& resampling, const Monitor& monitor);

} // namespace verbena
