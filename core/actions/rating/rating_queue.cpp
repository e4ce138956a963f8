#include "actions/rating/rating_queue.h"

#include "editing/entry_edits.h"
#include "editing/system_edits.h"
#include "ratings/rating_records.h"

#include <algorithm>
#include <set>

namespace verbena {
namespace {

/// For scores, a text; for a preference, two that differ.
bool has_items(EntryId entry, std::span<const std::shared_ptr<const System>> systems, RatingMode mode) {
    std::optional<std::string> first;
    for (const std::shared_ptr<const System>& system : systems) {
        const auto output = system->outputs.find(entry);
        if (output == system->outputs.end()) {
            continue;
        }
        if (mode == RatingMode::scores) {
            return true;
        }
        std::string text = disguised(output->second.text);
        if (first && text != *first) {
            return true;
        }
        first = std::move(text);
    }
    return false;
}

} // namespace

RatingQueue::RatingQueue(const Project& project, RatingChoice choice, std::span<const std::size_t> positions)
    : project_(&project), choice_(std::move(choice)) {
    for (const std::string& name : choice_.systems) {
        std::ignore = system_named(project, name, choice_.language);
    }
    std::ranges::copy_if(project.systems(), std::back_inserter(systems_), [this](const auto& system) {
        return system->language == choice_.language &&
               (choice_.systems.empty() || std::ranges::count(choice_.systems, system->name) > 0);
    });
    for (const std::size_t position : positions) {
        if (const EntryId entry = project.corpus()[position].id; has_items(entry, systems_, choice_.mode)) {
            entries_.push_back(entry);
        }
    }
    shuffle_for_rating(entries_);
}

std::optional<std::size_t> RatingQueue::turn_of(EntryId entry) const {
    const auto found = std::ranges::find(entries_, entry);
    return found != entries_.end() ? std::optional<std::size_t>(found - entries_.begin()) : std::nullopt;
}

std::vector<Rating> RatingQueue::ratings_at(std::size_t turn) const {
    const Entry& entry = project_->corpus()[project_->position_of(entries_.at(turn)).value()];
    std::vector<Rating> ratings;
    std::ranges::transform(blind_items(entry, systems_, choice_.mode, choice_.rater), std::back_inserter(ratings),
                           [this](const RatingItem& item) {
                               return rating_of(project_->writings(ItemKind::ratings), item, choice_.rater);
                           });
    return ratings;
}

std::optional<RatingPlace> RatingQueue::after(RatingPlace place) const {
    if (place.item + 1 < ratings_at(place.turn).size()) {
        return RatingPlace{.turn = place.turn, .item = place.item + 1};
    }
    return place.turn + 1 < turns() ? std::optional(RatingPlace{.turn = place.turn + 1}) : std::nullopt;
}

std::optional<RatingPlace> RatingQueue::before(RatingPlace place) const {
    if (place.item > 0) {
        return RatingPlace{.turn = place.turn, .item = place.item - 1};
    }
    if (place.turn == 0) {
        return std::nullopt;
    }
    return RatingPlace{.turn = place.turn - 1, .item = ratings_at(place.turn - 1).size() - 1};
}

std::optional<RatingPlace> RatingQueue::first_open(RatingPlace start) const {
    // The last step comes back to the start's entry, for its earlier items.
    for (std::size_t step = 0; turns() > 0 && step <= turns(); ++step) {
        const std::size_t turn = (start.turn + step) % turns();
        const std::vector<Rating> ratings = ratings_at(turn);
        for (std::size_t item = step == 0 ? start.item : 0; item < ratings.size(); ++item) {
            if (!ratings[item].is_complete()) {
                return RatingPlace{.turn = turn, .item = item};
            }
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> RatingQueue::begun_turns() const {
    const std::set<EntryId> begun =
        entries_rated_by(project_->writings(ItemKind::ratings), choice_.language, choice_.rater);
    std::vector<std::size_t> found;
    for (std::size_t turn = 0; turn < turns(); ++turn) {
        if (begun.contains(entries_[turn])) {
            found.push_back(turn);
        }
    }
    return found;
}

std::optional<RatingPlace> RatingQueue::place_of_writing(const std::string& name) const {
    const std::optional<EntryId> entry = entry_rated_in({.kind = ItemKind::ratings, .name = name});
    const std::optional<std::size_t> turn = entry ? turn_of(*entry) : std::nullopt;
    const std::vector<Rating> ratings = turn ? ratings_at(*turn) : std::vector<Rating>();
    for (std::size_t item = 0; item < ratings.size(); ++item) {
        if (put_rating(ratings[item]).name == name) {
            return RatingPlace{.turn = *turn, .item = item};
        }
    }
    return std::nullopt;
}

void toggle_mistake(Rating& rating, Mistake mistake) {
    const bool is_omission = mistake.kind == MistakeKind::omission;
    if (rating.item.rival) {
        throw Error(phrase("Mistakes are marked on single texts, not on a choice of A or B."));
    }
    if (mistake.triple && mistake.triple >= rating.item.triples.size()) {
        throw Error(phrase("There is no triple %1; the entry has %2."), *mistake.triple + 1,
                    rating.item.triples.size());
    }
    if (is_omission && !mistake.triple) {
        throw Error(phrase("Choose the triple that the text leaves out."));
    }
    if (is_omission) {
        mistake.words = {};
    } else if (mistake.words.begin >= mistake.words.end || mistake.words.end > rating.item.text.size()) {
        throw Error(phrase("Choose some words of the text to mark."));
    }
    if (std::erase(rating.mistakes, mistake) > 0) {
        return;
    }
    std::erase_if(rating.mistakes, [&](const Mistake& other) {
        return !is_omission && other.kind == mistake.kind && other.words == mistake.words;
    });
    rating.mistakes.push_back(mistake);
}

ChangeSet store_rating(Rating rating) {
    rating.comment = clean_text(rating.comment);
    const Message title(rating.empty() ? phrase("Clear a rating") : phrase("Rate a text"));
    return {.title = title, .changes = {put_rating(std::move(rating))}};
}

} // namespace verbena
