#include "facts/reading/dates.h"

#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// A day or a year, and its words.
struct DatePart {
    int value = 0;
    Stretch words;
};

bool is_day(const DatePart& part) {
    return part.value <= 31;
}

class DateFinder {
public:
    DateFinder(const ParsedPassage& passage, std::span<const Numeral> numerals)
        : passage_(&passage), integers_(passage.size()) {
        for (const Numeral& numeral : numerals) {
            const std::optional<int> value = numeral.as_integer();
            if (value && (numeral.is_in_words || numeral.words.size() == 1)) {
                for (std::size_t word = numeral.words.first; word < numeral.words.end; ++word) {
                    integers_[word] = DatePart{.value = *value, .words = numeral.words};
                }
            }
        }
    }

    std::vector<WrittenDate> find() {
        std::vector<WrittenDate> dates;
        for (std::size_t word = 0; word < passage_->size(); ++word) {
            WrittenDate date = at(word).traits.month != 0 ? around_month(word) : in_digits(word);
            if (!date.readings.empty()) {
                taken_ = date.words.end;
                word = taken_ - 1;
                dates.push_back(std::move(date));
            }
        }
        return dates;
    }

private:
    const PassageWord& at(std::size_t word) const { return (*passage_)[word]; }

    /// The nearest integer on one side, past such words as those of "the 3rd day of the month of May".
    std::optional<DatePart> next_to(Stretch words, bool is_after) const {
        constexpr std::size_t reach = 6;
        for (std::size_t step = 0; step < reach; ++step) {
            if (is_after ? words.end + step >= passage_->size() : words.first < taken_ + step + 1) {
                break;
            }
            const std::size_t word = is_after ? words.end + step : words.first - step - 1;
            const bool is_filler = !at(word).is_content() || at(word).traits.is_generic;
            // A number in words is often an article or a pronoun, so it must be close.
            if (integers_[word] && (at(word).is_digits || (step < 3 && !at(word).traits.is_function_word))) {
                return integers_[word];
            }
            if (!is_filler || (at(word).starts_sentence && at(word).is_capitalised)) {
                break;
            }
        }
        return std::nullopt;
    }

    std::optional<DatePart> year_beside(Stretch words, bool is_after) const {
        const std::optional<DatePart> part = next_to(words, is_after);
        return part && !is_day(*part) && (is_after || part->words.distance_to(words) <= 1) ? part : std::nullopt;
    }

    WrittenDate around_month(std::size_t word) const {
        const Stretch month{.first = word, .end = word + 1};
        const std::optional<DatePart> before = next_to(month, false);
        const std::optional<DatePart> after = next_to(month, true);
        std::optional<DatePart> day;
        const bool has_day_before = before && is_day(*before);
        const bool has_day_after = after && is_day(*after) && after->words.first <= word + 2;
        if (has_day_after && (!has_day_before || year_beside(after->words, true))) {
            day = after;
        } else if (has_day_before) {
            day = before;
        }
        const Stretch words = day ? month.joined_with(day->words) : month;
        std::optional<DatePart> year = year_beside(words, true);
        if (!year) {
            year = year_beside(words, false);
        }
        if (year && !day && year->value < 1000) {
            return {};
        }
        // Several months are also everyday words: "may" in English, "mai" in Welsh, "mar" in Irish.
        if ((!day && !year) || (at(word).traits.is_function_word && !at(word).is_capitalised && !(day && year))) {
            return {};
        }
        const CalendarDate date{
            .year = year ? year->value : 0, .month = at(word).traits.month, .day = day ? day->value : 0};
        return {.words = year ? words.joined_with(year->words) : words, .readings = {date}};
    }

    /// Whether `word` is digits that the same short sign ties to the digits before.
    bool continues_date(std::size_t word, std::string_view sign) const {
        return word < passage_->size() && at(word).is_digits && integers_[word] &&
               trim(passage_->gap_before(word)) == sign;
    }

    WrittenDate in_digits(std::size_t first) const {
        if (first + 2 >= passage_->size() || !at(first).is_digits || !integers_[first]) {
            return {};
        }
        const std::string_view sign = trim(passage_->gap_before(first + 1));
        const bool is_longer =
            continues_date(first + 3, sign) || (first > 0 && at(first - 1).is_digits && continues_date(first, sign));
        const bool is_tied = continues_date(first + 1, sign) && continues_date(first + 2, sign);
        if (!is_tied || (is_longer && !sign.empty()) || at(first + 1).range.size() > 2) {
            return {};
        }
        const int start = integers_[first]->value;
        const int middle = integers_[first + 1]->value;
        const int last = integers_[first + 2]->value;
        WrittenDate date{.words = {.first = first, .end = first + 3}};
        const auto add = [&date](int year, int month, int day) {
            if (month >= 1 && month <= 12 && day >= 1 && day <= 31) {
                date.readings.push_back({.year = year, .month = month, .day = day});
            }
        };
        if (at(first).range.size() == 4) {
            add(start, middle, last);
            if (date.readings.empty()) {
                add(start, last, middle);
            }
        } else if (at(first + 2).range.size() == 4 || (at(first + 2).range.size() == 2 && !sign.empty())) {
            add(last, middle, start);
            add(last, start, middle);
        }
        return date;
    }

    const ParsedPassage* passage_;
    /// For each word, the integer that it is part of.
    std::vector<std::optional<DatePart>> integers_;
    /// The words before this belong to earlier dates.
    std::size_t taken_ = 0;
};

} // namespace

std::vector<WrittenDate> find_dates(const ParsedPassage& passage, std::span<const Numeral> numerals) {
    return numerals.empty() ? std::vector<WrittenDate>() : DateFinder(passage, numerals).find();
}

} // namespace verbena
