#include "actions/rating/rating_cells.h"

#include "actions/rating/rating_queue.h"
#include "base/error.h"
#include "base/number_parsing.h"
#include "prompts/wording.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

/// `12-20`, in characters, as bytes of `text`.
std::optional<TextRange> range_spelt(std::string_view digits, std::string_view text) {
    const std::size_t dash = digits.find('-');
    const auto begin = parse_number<std::size_t>(digits.substr(0, dash));
    const auto end = parse_number<std::size_t>(dash == std::string_view::npos ? "" : digits.substr(dash + 1));
    const std::u32string characters = to_code_points(text);
    if (!begin || !end || *end > characters.size()) {
        return std::nullopt;
    }
    return TextRange{.begin = to_utf8(characters.substr(0, *begin)).size(),
                     .end = to_utf8(characters.substr(0, *end)).size()};
}

std::optional<Mistake> mistake_spelt(std::string_view spelling, std::string_view text) {
    std::vector<std::string_view> words = split_at_spaces(spelling);
    Mistake mistake;
    if (words.size() > 2 && words[words.size() - 2] == "triple") {
        const std::size_t number = parse_number<std::size_t>(words.back()).value_or(0);
        if (number == 0) {
            return std::nullopt;
        }
        mistake.triple = number - 1;
        words.resize(words.size() - 2);
    }
    const std::optional<MistakeKind> kind = enum_named<MistakeKind>(words.front());
    const std::optional<TextRange> range = words.size() == 2 ? range_spelt(words.back(), text) : TextRange();
    if (!kind || !range || words.size() > 2) {
        return std::nullopt;
    }
    mistake.kind = *kind;
    mistake.words = *range;
    return mistake;
}

} // namespace

std::optional<Criterion> criterion_called(std::string_view name) {
    for (const Criterion criterion : all_criteria) {
        if (letters_of(name) == letters_of(name_of(criterion))) {
            return criterion;
        }
    }
    return std::nullopt;
}

std::optional<int> parse_rating_score(std::string_view cell) {
    const std::string digits = replace_all(trim(cell), ",", ".");
    if (digits.empty() || digits == "-" || digits == "NA") {
        return std::nullopt;
    }
    const double score = parse_number<double>(digits).value_or(-1);
    if (score < 0 || score > highest_rating || score != std::round(score)) {
        throw Error(phrase("\"%1\" is no score; give a whole number from 0 to 100."), trim(cell));
    }
    return static_cast<int>(score);
}

std::optional<Preference> parse_preference(std::string_view cell) {
    const std::string name = letters_of(trim(cell));
    if (name.empty()) {
        return std::nullopt;
    }
    if (name == "a" || name == "b") {
        return name == "a" ? Preference::first : Preference::second;
    }
    const std::optional<Preference> preference = name == "tie" ? Preference::neither : enum_named<Preference>(name);
    if (!preference) {
        throw Error(phrase("\"%1\" is no preference; give a, b or neither."), trim(cell));
    }
    return preference;
}

std::string spell_mistakes(const Rating& rating) {
    const auto characters_to = [&rating](std::size_t offset) {
        return to_code_points(std::string_view(rating.item.text).substr(0, offset)).size();
    };
    std::vector<std::string> spellings;
    for (const Mistake& mistake : rating.mistakes) {
        std::string& spelling = spellings.emplace_back(name_of(mistake.kind));
        if (mistake.kind != MistakeKind::omission) {
            spelling += fmt::format(" {}-{}", characters_to(mistake.words.begin), characters_to(mistake.words.end));
        }
        if (mistake.triple) {
            spelling += fmt::format(" triple {}", *mistake.triple + 1);
        }
    }
    return fmt::to_string(fmt::join(spellings, "; "));
}

void add_spelt_mistakes(Rating& rating, std::string_view cell) {
    for (const std::string& spelling : split_lines(replace_all(to_lower(cell), ";", "\n"))) {
        if (is_blank(spelling)) {
            continue;
        }
        const std::optional<Mistake> mistake = mistake_spelt(spelling, rating.item.text);
        if (!mistake) {
            throw Error(phrase("\"%1\" marks nothing in this text; write \"omission triple 2\" or \"wrong_fact 12-20 "
                               "triple 1\"."),
                        trim(spelling));
        }
        if (std::ranges::count(rating.mistakes, *mistake) == 0) {
            toggle_mistake(rating, *mistake);
        }
    }
}

} // namespace verbena
