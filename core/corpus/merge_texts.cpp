#include "corpus/merge_texts.h"

#include "corpus/text_marks.h"
#include "corpus/text_sources.h"
#include "text/unicode.h"

#include <algorithm>
#include <span>

namespace verbena {
namespace {

/// `places` says where each text of `same` is in `entry`, whose texts from `known` on are new.
void restore_ties(Entry& entry, const Entry& same, std::span<const std::size_t> places, std::size_t known) {
    for (std::size_t place = known; place < entry.texts.size(); ++place) {
        if (std::ranges::count(std::span(entry.texts).first(known), entry.texts[place].lid, &Text::lid) > 0) {
            entry.texts[place].lid = unused_lid(entry);
        }
    }
    for (std::size_t index = 0; index < same.texts.size(); ++index) {
        const Text& offered = same.texts[index];
        if (places[index] < known || is_blank(offered.content)) {
            continue;
        }
        const auto lid_of = [&](std::optional<std::size_t> target) {
            return target ? own_lid(entry, places[*target]) : std::string();
        };
        Text& text = entry.texts[places[index]];
        // A tie to a text that the file lacks is to one that the entry had before.
        if (std::string source = lid_of(stated_source(same, offered)); !source.empty()) {
            text.source = std::move(source);
        }
        if (std::string corrected = lid_of(corrected_by(same, offered)); !corrected.empty()) {
            text.corrects = std::move(corrected);
        }
    }
}

} // namespace

bool is_same_text(const Text& one, const Text& other) {
    return one.language == other.language && one.layer == other.layer &&
           one.corrects.empty() == other.corrects.empty() && trim(one.content) == trim(other.content);
}

void merge_texts(Entry& entry, const Entry& same) {
    const std::size_t known = entry.texts.size();
    std::vector<std::size_t> places;
    places.reserve(same.texts.size());
    for (const Text& offered : same.texts) {
        const std::span<const Text> earlier = std::span(entry.texts).first(known);
        const auto twin = std::ranges::find_if(earlier, [&](const Text& text) { return is_same_text(text, offered); });
        const bool is_new = twin == earlier.end();
        places.push_back(is_new ? entry.texts.size() : static_cast<std::size_t>(twin - earlier.begin()));
        if (is_new && !is_blank(offered.content)) {
            entry.texts.push_back(offered);
        }
    }
    // Plain texts keep their lids, so that their files can be written back as they were.
    if (std::ranges::any_of(same.texts, has_marks)) {
        restore_ties(entry, same, places, known);
    }
}

} // namespace verbena
