// What a rater is shown: outputs without their systems' names or habits, in a shuffled order.
#pragma once

#include "project/system.h"
#include "ratings/rating.h"

#include <span>

namespace verbena {

/// `text` without what would give its system away and says nothing of its quality: CSV quoting, the style of its
/// quotation marks, apostrophes and dashes, and the spaces that a tokenizer leaves. Doing it twice changes no more.
std::string disguised(std::string_view text);

enum class RatingMode : std::uint8_t { scores, preference };
template <>
inline constexpr std::array enum_names<RatingMode>{"scores", "preference"};

/// Puts entries in an order that is random but the same for every rater. So raters overlap, and however far one
/// gets, what they have rated is a random sample. Adding or deleting an entry does not reorder the others.
void shuffle_for_rating(std::span<EntryId> entries);

/// One entry's items, shuffled for the rater: each distinct text of the systems, or each pair of them. Texts that are
/// the same in disguise are shown once. `systems` are of one language.
std::vector<RatingItem> blind_items(const Entry& entry, std::span<const std::shared_ptr<const System>> systems,
                                    RatingMode mode, std::string_view rater);

} // namespace verbena
