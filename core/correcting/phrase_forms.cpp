#include "correcting/phrase_forms.h"

#include "base/error.h"
#include "facts/language/forms.h"
#include "prompts/wording.h"
#include "text/characters.h"
#include "text/folding.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

struct CommonRun {
    std::size_t in_first = 0;
    std::size_t in_second = 0;
    std::size_t length = 0;
};

CommonRun longest_common_run(std::u32string_view first, std::u32string_view second) {
    CommonRun longest;
    for (std::size_t in_first = 0; in_first < first.size(); ++in_first) {
        for (std::size_t in_second = 0; in_second < second.size(); ++in_second) {
            const std::u32string_view rest = first.substr(in_first);
            const auto length =
                static_cast<std::size_t>(std::ranges::mismatch(rest, second.substr(in_second)).in1 - rest.begin());
            if (length > longest.length) {
                longest = {.in_first = in_first, .in_second = in_second, .length = length};
            }
        }
    }
    return longest;
}

/// A mutation or an ending depends on the letters that it meets, so `to` must have those too.
std::string word_in_same_form(std::string_view form_word, std::string_view from_word, std::string_view to_word) {
    const std::u32string form = to_code_points(form_word);
    const std::u32string from = to_code_points(from_word);
    std::u32string to = to_code_points(to_word);
    const auto [in_form, in_from, length] = longest_common_run(form, from);
    const std::size_t ending = from.size() - in_from - length;
    const std::size_t met_at_end = std::max<std::size_t>(ending, 1);
    const std::size_t met_at_start = std::max<std::size_t>(in_from, 1);
    const bool starts_alike = fold(to_utf8(to.substr(0, met_at_start))) == fold(to_utf8(from.substr(0, met_at_start)));
    if (to.size() > ending + in_from && to.ends_with(from.substr(from.size() - met_at_end))) {
        to.replace(to.size() - ending, ending, form.substr(in_form + length));
    }
    if (starts_alike) {
        to.replace(0, in_from, form.substr(0, in_form));
    }
    return to_utf8(to);
}

std::u32string without_case_or_apostrophes(std::string_view text) {
    std::u32string letters = to_code_points(to_lower(text));
    std::ranges::replace_if(letters, is_apostrophe, U'\'');
    return letters;
}

std::string uncapitalised(std::string_view text) {
    std::size_t rest = 0;
    step_forward(text, rest);
    return to_lower(text.substr(0, rest)).append(text.substr(rest));
}

/// The start of a sentence gives and takes a capital.
std::string in_same_case(std::string_view form, std::string_view from, const std::string& to) {
    if (starts_with_capital(form) == starts_with_capital(from) ||
        starts_with_capital(from) != starts_with_capital(to)) {
        return to;
    }
    return starts_with_capital(form) ? capitalised(to) : uncapitalised(to);
}

} // namespace

std::string in_same_form(std::string_view form, std::string_view from, std::string_view to) {
    const std::vector<TextRange> form_words = word_ranges(form);
    const std::vector<TextRange> from_words = word_ranges(from);
    const std::vector<TextRange> to_words = word_ranges(to);
    std::string result(to);
    if (form_words.size() != from_words.size()) {
        return result;
    }
    // Where the words do not pair up, only the first, which takes the mutation, can be told.
    std::size_t pairs = std::min(to_words.size(), from_words.size());
    if (to_words.size() != from_words.size()) {
        pairs = std::min<std::size_t>(pairs, 1);
    }
    for (std::size_t place = pairs; place-- > 0;) {
        const TextRange word = to_words[place];
        result.replace(word.begin, word.size(),
                       word_in_same_form(form_words[place].of(form), from_words[place].of(from), word.of(to)));
    }
    return result;
}

PhraseFinder::PhraseFinder(std::string from, std::string to, std::string language)
    : from_(std::move(from)),
      to_(std::move(to)),
      language_(std::move(language)),
      exact_from_({.text = from_, .exact = true, .whole_words = true}),
      exact_to_({.text = to_, .exact = true, .whole_words = true}),
      to_holds_from_(!find_forms(to_, from_, language_).empty() &&
                     word_ranges(to_).size() > word_ranges(from_).size()) {
    if (from_.empty() || to_.empty()) {
        throw Error(
            phrase("A fix needs the wrong words and the right ones; to remove a word, name its neighbour too."));
    }
}

std::vector<Occurrence> PhraseFinder::find(std::string_view text) {
    std::vector<TextRange> right = exact_to_.ranges_in(text);
    if (to_holds_from_) {
        std::ranges::transform(find_forms(text, to_, language_), std::back_inserter(right), &Form::range);
    }
    std::vector<Occurrence> found;
    const auto add = [&](Occurrence occurrence) {
        const TextRange range = occurrence.range;
        const auto holds_it = [range](TextRange other) { return other.begin <= range.begin && range.end <= other.end; };
        const auto is_in_its_way = [range](const Occurrence& other) { return other.range.overlaps(range); };
        if (occurrence.replacement != range.of(text) && std::ranges::none_of(right, holds_it) &&
            std::ranges::none_of(found, is_in_its_way)) {
            found.push_back(std::move(occurrence));
        }
    };
    for (const TextRange range : exact_from_.ranges_in(text)) {
        add({.range = range, .replacement = to_});
    }
    // Forms are runs of words, so they would leave the marks at the ends of a phrase behind.
    const std::vector<TextRange> words = word_ranges(from_);
    if (words.empty() || words.front().begin > 0 || words.back().end < from_.size()) {
        return found;
    }
    for (const Form& form : find_forms(text, from_, language_)) {
        const std::string_view spelled = form.range.of(text);
        if (without_case_or_apostrophes(spelled) == without_case_or_apostrophes(from_)) {
            add({.range = form.range, .replacement = in_same_case(spelled, from_, to_)});
        } else {
            add({.range = form.range,
                 .replacement = form.is_changed ? in_same_form(spelled, from_, to_) : to_,
                 .is_other_form = true});
        }
    }
    return found;
}

} // namespace verbena
