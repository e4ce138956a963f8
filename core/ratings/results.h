// What the ratings say of some systems, and how far the raters agree.
#pragma once

#include "project/system.h"
#include "ratings/rating.h"
#include "ratings/statistics.h"

#include <set>

namespace verbena {

/// The means over the raters of one system's text for one entry.
struct RatedOutput {
    EntryId entry{};
    ByCriterion<std::optional<double>> raw;
    /// Each rater's scores are first set against that rater's own mean and spread on the criterion.
    ByCriterion<std::optional<double>> z;
    std::size_t ratings = 0;
    /// One for each mark of each rater.
    std::vector<MistakeKind> mistakes;
};

struct SystemRatings {
    std::string name;
    std::vector<RatedOutput> outputs;
};

struct RaterSummary {
    std::string name;
    std::size_t ratings = 0;
    std::set<EntryId> entries;
    /// Over all that they have rated in the language, so that no choice of entries or systems moves a z-score.
    ByCriterion<Moments> scores;
};

struct RaterAgreement {
    /// Items with two raters or more, and their entries.
    std::size_t items = 0;
    std::set<EntryId> entries;
    /// Krippendorff's alpha.
    std::optional<double> raw;
    std::optional<double> z;
};

/// The entries on which two systems were set against each other. An entry goes to the side that more raters chose.
struct Duel {
    /// Into the systems. The first has at least as many wins.
    std::size_t first = 0;
    std::size_t second = 0;
    std::set<EntryId> wins;
    std::set<EntryId> ties;
    std::set<EntryId> losses;
};

struct RatingResults {
    std::vector<SystemRatings> systems;
    std::vector<RaterSummary> raters;
    std::vector<Duel> duels;
    ByCriterion<RaterAgreement> agreement;
    RaterAgreement preference_agreement;
    /// Ratings of the entries that do not count, since their triples have changed or none of the systems has their
    /// text.
    std::size_t left_out = 0;

    bool empty() const { return raters.empty(); }
};

/// The systems that each of an item's texts counts for. Both are empty if the item does not count.
struct RatedSystems {
    std::vector<std::size_t> of_text;
    std::vector<std::size_t> of_rival;
};
RatedSystems systems_rated_in(const RatingItem& item, const Entry& entry,
                              std::span<const std::shared_ptr<const System>> systems);

/// `ratings` and `systems` are of one language. Only the entries at `positions` count.
RatingResults sum_up_ratings(std::span<const Rating> ratings, std::span<const Entry> corpus,
                             std::span<const std::size_t> positions,
                             std::span<const std::shared_ptr<const System>> systems);

} // namespace verbena
