// Ratings as writings: one for each rater and item. Two raters never write to the same one, so merging the work of a
// team is copying writings.
#pragma once

#include "project/change.h"
#include "ratings/rating.h"

#include <set>

namespace verbena {

/// From `project.writings(ItemKind::ratings)`: by language, entry, item and rater.
std::vector<Rating> read_ratings(const Writings& writings, std::optional<std::string_view> language = std::nullopt);

/// Refuses a record that is damaged. `name` is for that message.
Rating parse_rating(std::string_view name, std::string_view record);

/// What the rater has said of the item so far; an empty rating if nothing. An A-or-B item is the same item either way
/// round, and the preference is given for the order that is asked for.
Rating rating_of(const Writings& writings, const RatingItem& item, const std::string& rater);

/// Replaces what its rater has said of its item. An empty rating is removed.
PutWriting put_rating(Rating rating);

/// The entry whose rating a `Difference` names, if it names one.
std::optional<EntryId> entry_rated_in(const ItemKey& writing);

std::string language_rated_in(std::string_view name);

std::set<EntryId> entries_rated_by(const Writings& writings, std::string_view language, std::string_view rater);

/// The changes by which imported ratings follow their system to a new name.
std::vector<Change> relabel_ratings(const Writings& writings, const System& system, const std::string& name);

} // namespace verbena
