#include "browse/names.h"

#include "prompts/wording.h"
#include "text/characters.h"
#include "text/folding.h"
#include "text/language.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// Folded. A number also loses what writers vary: `2,702.0` and `2702` are one, and so are `8,3` and `8.3`.
std::u32string comparable_word(std::string_view word) {
    std::u32string letters = to_code_points(fold(word));
    if (!letters.empty() && is_digit(letters.front())) {
        if (letters.ends_with(U".0") || letters.ends_with(U",0")) {
            letters.resize(letters.size() - 2);
        }
        std::erase_if(letters, [](char32_t letter) { return letter == U',' || letter == U'.'; });
    }
    return letters;
}

NameForm comparable_words(std::string_view text, const std::vector<TextRange>& ranges) {
    NameForm words;
    for (const TextRange range : ranges) {
        words.push_back(comparable_word(range.of(text)));
    }
    return words;
}

NameForm form_of(std::string_view name) {
    return comparable_words(name, word_ranges(name));
}

void add_forms(std::string_view marked_name, std::vector<NameForm>& forms) {
    const std::string name = with_spaces(without_literal_marks(marked_name));
    const std::string unbracketed = name.substr(0, name.find('('));
    const std::size_t comma = unbracketed.find(", ");
    forms.push_back(form_of(name));
    forms.push_back(form_of(unbracketed));
    if (comma != std::string::npos) {
        forms.push_back(form_of(unbracketed.substr(0, comma)));
        // Russian DBpedia puts the surname first.
        forms.push_back(form_of(unbracketed.substr(comma + 1) + ' ' + unbracketed.substr(0, comma)));
    }
}

bool is_date_form(const NameForm& form) {
    const auto has_digits = [](const std::u32string& word, std::size_t count) {
        return word.size() == count && std::ranges::all_of(word, is_digit);
    };
    return form.size() == 3 && has_digits(form[0], 4) && has_digits(form[1], 2) && has_digits(form[2], 2);
}

/// `15` in `15`, `15th` and `15fed`, without a leading zero.
std::u32string_view leading_number(std::u32string_view word) {
    const std::u32string_view digits = word.substr(0, word.find_first_not_of(U"0123456789"));
    return digits.substr(std::min(digits.find_first_not_of(U'0'), digits.size()));
}

/// `Москве` for `Москва`, and `Техасом` for `Техас`.
bool differs_by_ending(std::u32string_view word, std::u32string_view name) {
    const auto stem = static_cast<std::size_t>(std::ranges::mismatch(word, name).in1 - word.begin());
    const std::size_t longest_lost_ending = name.size() > 5 ? 2 : 1;
    return stem >= 3 && name.size() - stem <= longest_lost_ending && word.size() - stem <= 3;
}

/// `gCorcaigh` for `Corcaigh`, `f'Texas` for `Texas` and `Nghaerdydd` for `Caerdydd`.
bool differs_by_start(std::u32string_view word, std::u32string_view name) {
    return name.size() >= 4 && word.ends_with(name.substr(1)) && word.size() <= name.size() + 3;
}

/// Welsh doubles letters in the names that it borrows, as in `Califfornia`.
std::u32string without_doubles(std::u32string word) {
    word.erase(std::ranges::unique(word).begin(), word.end());
    return word;
}

bool is_inflection_of(const std::u32string& word, const std::u32string& name) {
    if (name.empty() || is_digit(name.front())) {
        return false;
    }
    return differs_by_ending(word, name) ||
           (word.ends_with(name.back()) && differs_by_start(without_doubles(word), without_doubles(name)));
}

} // namespace

std::vector<NameForm> forms_of_name(std::string_view name, const Entry& entry) {
    std::vector<NameForm> forms;
    add_forms(name, forms);
    const NameForm full = forms.front();
    for (const std::vector<Link>* links : {&entry.links, &entry.dbpedia_links}) {
        for (const Link& link : *links) {
            if (form_of(without_literal_marks(link.triple.subject)) == full) {
                add_forms(link.triple.object, forms);
            }
        }
    }
    std::erase(forms, NameForm());
    std::ranges::sort(forms);
    forms.erase(std::ranges::unique(forms).begin(), forms.end());
    std::ranges::stable_sort(forms, std::ranges::greater(), std::ranges::size);
    return forms;
}

NameFinder::NameFinder(std::string_view text, std::string_view language)
    : ranges_(word_ranges(text)), words_(comparable_words(text, ranges_)), inflects_(!is_in_language(language, "en")) {}

std::vector<TextRange> NameFinder::find(const std::vector<NameForm>& forms) const {
    std::vector<TextRange> places;
    for (std::size_t word = 0; word < words_.size(); ++word) {
        for (const NameForm& form : forms) {
            std::optional<TextRange> found = form_at(form, word);
            if (!found && is_date_form(form)) {
                found = date_ending_at(form, word);
            }
            if (found && (places.empty() || !places.back().overlaps(*found))) {
                places.push_back(*found);
            }
        }
    }
    return places;
}

std::optional<TextRange> NameFinder::form_at(const NameForm& form, std::size_t start) const {
    if (start + form.size() > words_.size()) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < form.size(); ++index) {
        const std::u32string& word = words_[start + index];
        if (word != form[index] && !(inflects_ && is_inflection_of(word, form[index]))) {
            return std::nullopt;
        }
    }
    return TextRange{.begin = ranges_[start].begin, .end = ranges_[start + form.size() - 1].end};
}

std::optional<TextRange> NameFinder::date_ending_at(const NameForm& date, std::size_t year) const {
    // From `March 15, 1932` to `15th of March 1932`.
    constexpr std::size_t farthest_day = 3;
    if (words_[year] != date[0]) {
        return std::nullopt;
    }
    for (std::size_t distance = std::min(year, farthest_day); distance > 0; --distance) {
        if (leading_number(words_[year - distance]) == leading_number(date[2])) {
            const bool month_comes_first = distance == 1 && year > 1;
            return TextRange{.begin = ranges_[year - (month_comes_first ? 2 : distance)].begin,
                             .end = ranges_[year].end};
        }
    }
    return std::nullopt;
}

} // namespace verbena
