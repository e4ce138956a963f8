#include "correcting/sentence_shape.h"

#include "browse/matcher.h"
#include "prompts/wording.h"
#include "text/characters.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace verbena {
namespace {

/// These have a capital for where they stand.
constexpr auto sentence_openers =
    std::to_array<std::string_view>({"A",       "An", "At",  "Born", "He",  "Her",   "His",   "In",   "It",   "Its",
                                     "Located", "On", "One", "She",  "The", "Their", "There", "They", "This", "With"});

bool starts_with_digit(std::string_view word) {
    return is_digit(static_cast<unsigned char>(word.front()));
}

/// `13th` is `13` in most languages.
std::string_view without_ordinal_ending(std::string_view filling) {
    const std::size_t digits = filling.find_first_not_of("0123456789");
    const std::string_view ending = digits > 0 && digits != std::string_view::npos ? filling.substr(digits) : "";
    return ending == "st" || ending == "nd" || ending == "rd" || ending == "th" ? filling.substr(0, digits) : filling;
}

std::string say_filling(std::string_view filling, const Glossary& glossary) {
    const GlossaryTerm* term = glossary.find(filling);
    return term != nullptr ? term->translation : std::string(without_ordinal_ending(filling));
}

/// Nothing if the translation has it twice, since either may be meant.
std::optional<TextRange> find_filling(std::string_view filling, std::string_view translation,
                                      const Glossary& glossary) {
    for (const std::string& words : {say_filling(filling, glossary), std::string(filling)}) {
        const auto found = Matcher({.text = words, .exact = true, .whole_words = true}).ranges_in(translation);
        if (found.size() == 1) {
            return found.front();
        }
    }
    return std::nullopt;
}

} // namespace

SentenceShape shape_of_sentence(std::string_view english) {
    SentenceShape shape;
    bool is_in_name = false;
    for (const TextRange range : word_ranges(english)) {
        const std::string_view word = range.of(english);
        const bool is_name = starts_with_capital(word) && !std::ranges::binary_search(sentence_openers, word);
        if (is_name && is_in_name && range.begin == shape.back().range.end + 1) {
            shape.back().range.end = range.end;
        } else {
            shape.push_back({.range = range, .is_slot = is_name || starts_with_digit(word)});
        }
        is_in_name = is_name;
    }
    for (ShapePiece& piece : shape) {
        const std::string_view words = piece.range.of(english);
        const bool is_opener = !piece.is_slot && starts_with_capital(words);
        piece.hash = std::hash<std::string_view>()(is_opener ? std::string_view(to_lower(words)) : words);
    }
    return shape;
}

double likeness_of(const SentenceShape& first, const SentenceShape& second) {
    constexpr double cost_of_other_filling = 0.3;
    std::vector<double> distances(second.size() + 1);
    std::iota(distances.begin(), distances.end(), 0.0);
    for (const ShapePiece& piece : first) {
        double diagonal = distances[0]++;
        for (std::size_t column = 1; column <= second.size(); ++column) {
            const ShapePiece& other = second[column - 1];
            const double cost = piece.is_slot && other.is_slot ? cost_of_other_filling : 1;
            const double exchanged = diagonal + (piece.hash == other.hash ? 0 : cost);
            diagonal = distances[column];
            distances[column] = std::min({exchanged, diagonal + 1, distances[column - 1] + 1});
        }
    }
    return 1 - (distances.back() / static_cast<double>(std::max({first.size(), second.size(), std::size_t{1}})));
}

SentencePair refill_slots(SentencePair known, std::string_view english, const Glossary& glossary) {
    const SentenceShape old_shape = shape_of_sentence(known.english);
    const SentenceShape new_shape = shape_of_sentence(english);
    const auto are_alike = [](const ShapePiece& first, const ShapePiece& second) {
        return first.hash == second.hash || (first.is_slot && second.is_slot);
    };
    if (!std::ranges::equal(old_shape, new_shape, are_alike)) {
        return known;
    }
    Rewording in_english;
    Rewording in_translation;
    for (std::size_t place = 0; place < old_shape.size(); ++place) {
        const ShapePiece& old_piece = old_shape[place];
        if (old_piece.hash == new_shape[place].hash) {
            continue;
        }
        const auto found = find_filling(old_piece.range.of(known.english), known.translation, glossary);
        const auto is_in_the_way = [&found](const auto& taken) { return taken.first.overlaps(*found); };
        if (found && std::ranges::none_of(in_translation, is_in_the_way)) {
            const std::string_view filling = new_shape[place].range.of(english);
            in_english.emplace(old_piece.range, filling);
            in_translation.emplace(*found, say_filling(filling, glossary));
        }
    }
    return {.english = reword(known.english, in_english).text,
            .translation = reword(known.translation, in_translation).text};
}

} // namespace verbena
