// One rater's way through a project's outputs.
#pragma once

#include "project/project.h"
#include "ratings/blind_items.h"

namespace verbena {

struct RatingChoice {
    std::string language;
    /// By name. All of the language, if empty.
    std::vector<std::string> systems;
    RatingMode mode = RatingMode::scores;
    std::string rater;
};

/// An entry's turn in the queue, and an item's among the entry's.
struct RatingPlace {
    std::size_t turn = 0;
    std::size_t item = 0;

    auto operator<=>(const RatingPlace&) const = default;
};

/// Items are made when they are asked for, so a queue costs little however many systems there are. It reads the
/// project's ratings as they are at each call; make a new one when its entries or systems change.
class RatingQueue {
public:
    /// Of the entries at `positions`, those that have something to rate. Refuses a system that the project lacks.
    RatingQueue(const Project& project, RatingChoice choice, std::span<const std::size_t> positions);

    const RatingChoice& choice() const { return choice_; }
    std::size_t turns() const { return entries_.size(); }
    std::optional<std::size_t> turn_of(EntryId entry) const;

    /// For each of the entry's items, what the rater has said so far. Never empty.
    std::vector<Rating> ratings_at(std::size_t turn) const;

    std::optional<RatingPlace> after(RatingPlace place) const;
    std::optional<RatingPlace> before(RatingPlace place) const;
    /// The first item from `start` on that is not complete, going round from the end to the beginning.
    std::optional<RatingPlace> first_open(RatingPlace start = {}) const;

    /// The turns of the entries on which the rater has said anything, in either mode, in order.
    std::vector<std::size_t> begun_turns() const;
    /// Where the rating is that the writing of this name holds, or would hold.
    std::optional<RatingPlace> place_of_writing(const std::string& name) const;

private:
    const Project* project_;
    RatingChoice choice_;
    std::vector<std::shared_ptr<const System>> systems_;
    std::vector<EntryId> entries_;
};

/// Adds the mark, or takes it away if the rating has it. Words that were marked with this kind for another triple are
/// tied to the new one. Refuses an omission without a triple, and any other mistake without words.
void toggle_mistake(Rating& rating, Mistake mistake);

/// One undo step that stores the rating in place of the rater's earlier one.
ChangeSet store_rating(Rating rating);

} // namespace verbena
