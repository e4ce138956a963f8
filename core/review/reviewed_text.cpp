#include "review/reviewed_text.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/number_parsing.h"
#include "corpus/text_sources.h"
#include "editing/entry_edits.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

constexpr std::size_t entry_id_digits = 16;

std::string key_lid(const Entry& entry, std::size_t index) {
    const Text& text = entry.texts.at(index);
    const auto is_named = [&text](std::string_view lid) {
        return [&text, lid](const Text& other) { return other.lid == lid && other.language == text.language; };
    };
    const std::span earlier = std::span(entry.texts).first(index);
    if (!text.lid.empty() && std::ranges::none_of(earlier, is_named(text.lid))) {
        return text.lid;
    }
    const auto twins = std::ranges::count_if(earlier, [&text](const Text& other) {
        return other.content == text.content && other.language == text.language;
    });
    return fmt::format("T{:08x}", static_cast<std::uint32_t>(stable_hash(fmt::format("{}\n{}", twins, text.content))));
}

} // namespace

TextKey text_key(const Entry& entry, std::size_t index) {
    const std::size_t place = corrected_by(entry, entry.texts.at(index)).value_or(index);
    return {.entry = entry.id, .language = entry.texts[place].language, .lid = key_lid(entry, place)};
}

std::optional<std::size_t> index_of(const Entry& entry, const TextKey& key) {
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const Text& text = entry.texts[index];
        if (text.language == key.language && !corrected_by(entry, text) && key_lid(entry, index) == key.lid) {
            return index;
        }
    }
    return std::nullopt;
}

std::string to_text(const TextKey& key) {
    return fmt::format("{:016x}/{}/{}", static_cast<std::uint64_t>(key.entry), key.language, key.lid);
}

std::optional<TextKey> parse_text_key(std::string_view text) {
    const std::size_t second = text.find('/', entry_id_digits + 1);
    if (text.find('/') != entry_id_digits || second == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<std::uint64_t> id = parse_hexadecimal(text.substr(0, entry_id_digits));
    if (!id) {
        return std::nullopt;
    }
    return TextKey{.entry = EntryId{*id},
                   .language = std::string(text.substr(entry_id_digits + 1, second - entry_id_digits - 1)),
                   .lid = std::string(text.substr(second + 1))};
}

std::vector<std::size_t> texts_to_review(const Entry& entry, std::string_view language,
                                         const std::optional<std::string>& layer) {
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const Text& text = entry.texts[index];
        if (is_text_in(text, language) && (!layer || text.layer == *layer) && !corrected_by(entry, text)) {
            places.push_back(index);
        }
    }
    return places;
}

const Text& current_text(const Entry& entry, std::size_t index) {
    const Text& text = entry.texts.at(index);
    const std::optional<std::size_t> place = correction_of(entry, index);
    if (!place) {
        return text;
    }
    const Text& correction = entry.texts[*place];
    const bool is_rejected_alone = correction.rejection != Rejection::none && text.rejection == Rejection::none;
    return is_rejected_alone || is_blank(correction.content) ? text : correction;
}

void pin_key(Entry& entry, std::size_t index) {
    std::string lid = key_lid(entry, index);
    Text& text = entry.texts[index];
    if (text.lid != lid) {
        // The old lid may be what tied it to its English text.
        if (const std::optional<std::size_t> source = stated_source(entry, text)) {
            text.source = entry.texts[*source].lid;
        }
        text.lid = std::move(lid);
    }
}

void correct_text(Entry& entry, std::size_t index, std::string_view words) {
    const std::string cleaned = clean_text(words);
    if (cleaned.empty()) {
        throw Error(phrase("A correction cannot be empty; to do without the text, reject it."));
    }
    if (cleaned == current_text(entry, index).content) {
        return;
    }
    // A correction answers the filter's doubt, but not a person's.
    const bool stays_rejected = current_text(entry, index).rejection == Rejection::manual;
    pin_key(entry, index);
    const std::optional<std::size_t> existing = correction_of(entry, index);
    if (existing && cleaned == entry.texts[index].content) {
        remove_text(entry, *existing);
        return;
    }
    const std::size_t place = existing ? *existing : add_correction(entry, index);
    edit_text(entry, place, cleaned);
    entry.texts[place].rejection = stays_rejected ? Rejection::manual : Rejection::none;
}

} // namespace verbena
