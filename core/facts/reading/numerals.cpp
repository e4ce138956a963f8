#include "facts/reading/numerals.h"

#include "text/folding.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace verbena {
namespace {

constexpr double relative_noise = 1e-15;

/// Reads `digits` with its decimal sign at `point`, which may be `npos`.
Amount amount_of(std::string_view digits, std::size_t point) {
    std::string plain;
    for (std::size_t index = 0; index < digits.size(); ++index) {
        if (index == point || (digits[index] != '.' && digits[index] != ',' && digits[index] != ' ')) {
            plain += index == point ? '.' : digits[index];
        }
    }
    Amount amount;
    std::from_chars(plain.data(), plain.data() + plain.size(), amount.value);
    if (point != std::string_view::npos) {
        amount.step = std::pow(10.0, -static_cast<double>(digits.size() - point - 1));
    }
    return amount;
}

std::vector<Amount> amounts_of(std::string_view digits, bool has_decimal_comma) {
    constexpr std::size_t none = std::string_view::npos;
    const std::size_t last = digits.find_last_of(".,");
    if (last == none || digits.find(digits[last]) != last) {
        return {amount_of(digits, none)};
    }
    const bool can_group =
        digits.size() - last == 4 && last <= 3 && digits.find_first_of("., ") == last && digits[0] != '0';
    if (!can_group || (digits[last] == '.' && !has_decimal_comma)) {
        return {amount_of(digits, last)};
    }
    if (!has_decimal_comma) {
        return {amount_of(digits, none)};
    }
    return {amount_of(digits, last), amount_of(digits, none)};
}

void scale(Numeral& numeral, double factor) {
    for (Amount& amount : numeral.amounts) {
        amount = {.value = amount.value * factor, .step = amount.step * factor};
    }
}

class NumeralFinder {
public:
    explicit NumeralFinder(const ParsedPassage& passage) : passage_(&passage) {}

    std::vector<Numeral> find() && {
        for (std::size_t word = 0; word < passage_->size();) {
            if (at(word).is_digits) {
                add_groups(word);
                const std::string zero = passage_->gap_before(word).ends_with(" .") ? "0." : "";
                add({.words = {.first = word, .end = word + 1}, .amounts = read(zero + std::string(written(word)))});
                word = numerals_.back().words.end;
            } else if (at(word).traits.number) {
                add(in_words(word));
                word = numerals_.back().words.end;
            } else {
                ++word;
            }
        }
        return std::move(numerals_);
    }

private:
    const PassageWord& at(std::size_t word) const { return (*passage_)[word]; }
    std::string_view written(std::size_t word) const { return at(word).range.of(passage_->text()); }
    std::vector<Amount> read(std::string_view digits) const {
        return amounts_of(digits, passage_->rules().has_decimal_comma());
    }

    /// What joins the digits of `word` to those before as one number: a space, or a sign that has come loose.
    std::optional<char> joint_before(std::size_t word) const {
        if (word == passage_->size() || !at(word).is_digits) {
            return std::nullopt;
        }
        const std::string gap = fold(passage_->gap_before(word));
        const bool is_group = std::min(written(word).find_first_of(".,"), written(word).size()) == 3;
        if (gap == " " || gap == "'") {
            return is_group ? std::optional(' ') : std::nullopt;
        }
        const std::size_t sign = gap.find_first_not_of(' ');
        const bool is_loose_sign = sign != std::string::npos && sign == gap.find_last_not_of(' ') && gap.size() > 1;
        return is_loose_sign && (gap[sign] == ',' || gap[sign] == '.') ? std::optional(gap[sign]) : std::nullopt;
    }

    void add_groups(std::size_t first) {
        constexpr std::size_t most_groups = 8;
        std::string digits(written(first));
        for (std::size_t next = first + 1; next < first + most_groups && joint_before(next); ++next) {
            digits.append(1, *joint_before(next)).append(written(next));
            add({.words = {.first = first, .end = next + 1}, .amounts = read(digits)});
        }
    }

    /// "twenty five", "two hundred and ten".
    Numeral in_words(std::size_t first) const {
        double value = *at(first).traits.number;
        double last = value;
        std::size_t end = first + 1;
        for (std::size_t next = end; next < std::min(passage_->size(), end + 2); ++next) {
            const std::optional<double> number = at(next).traits.number;
            if (!number && at(next).traits.is_function_word && last >= 20) {
                continue;
            }
            if (number == 100 && value < 100) {
                value *= 100;
            } else if (number && last >= 20 && *number < (last < 100 ? 10 : last)) {
                value += *number;
            } else {
                break;
            }
            last = *number;
            end = next + 1;
        }
        return {.words = {.first = first, .end = end}, .amounts = {{.value = value}}, .is_in_words = true};
    }

    /// The `e+16` of `1.2e+16`, or the "million" of "1.2 million".
    void read_scale(Numeral& numeral) const {
        const std::size_t next = numeral.words.end;
        if (next + 1 < passage_->size() && at(next).is_attached && passage_->spelling(next).letters() == "e" &&
            at(next + 1).is_digits && written(next + 1).size() <= 2 && passage_->gap_before(next + 1) != " ") {
            const double exponent = read(written(next + 1)).front().value;
            scale(numeral, std::pow(10.0, passage_->gap_before(next + 1) == "-" ? -exponent : exponent));
            numeral.words.end += 2;
            return;
        }
        if (next < passage_->size() && at(next).is_attached && passage_->spelling(next).letters() == "m") {
            // Metres or millions.
            const Amount amount = numeral.amounts.front();
            numeral.amounts.push_back({.value = amount.value * 1e6, .step = amount.step * 1e6});
        }
        // Breton and Welsh say "2 a vilionoù" and "2 o filiynau".
        for (std::size_t word = next; word < std::min(passage_->size(), next + 2); ++word) {
            if (at(word).traits.number >= 1000 && !at(word).starts_sentence) {
                scale(numeral, *at(word).traits.number);
                numeral.words.end = word + 1;
            }
            if (!at(word).is_one_letter) {
                break;
            }
        }
    }

    void add(Numeral numeral) {
        read_scale(numeral);
        const std::size_t first = numeral.words.first;
        const std::size_t end = numeral.words.end;
        for (std::size_t word = first - std::min<std::size_t>(first, 2); word < first; ++word) {
            numeral.is_hedged |= at(word).traits.is_hedge;
        }
        for (std::size_t word = end; word < std::min(passage_->size(), end + 2) && !at(word).is_digits; ++word) {
            numeral.unit = numeral.unit != nullptr ? numeral.unit : at(word).traits.unit;
        }
        numerals_.push_back(std::move(numeral));
    }

    const ParsedPassage* passage_;
    std::vector<Numeral> numerals_;
};

/// What a hedge makes of trailing zeros: "about 2,700" is to the nearest hundred.
double round_step(const Amount& amount) {
    double step = amount.step;
    while (step >= 1 && step * 10 <= amount.value && std::fmod(amount.value, step * 10) == 0) {
        step *= 10;
    }
    return step;
}

} // namespace

bool Numeral::has_value(double value) const {
    return std::ranges::any_of(
        amounts, [value](const Amount& amount) { return std::abs(amount.value - value) <= value * relative_noise; });
}

bool Numeral::rounds(double value) const {
    return std::ranges::any_of(amounts, [&](const Amount& amount) {
        // "Over 2,700" may be 2,790, and whoever writes "1 million" without a hedge does not mean 1.4.
        const double slack =
            is_hedged ? std::min(round_step(amount), value / 10) : std::min(amount.step / 2, value / 40);
        return std::abs(amount.value - value) <= slack + value * relative_noise;
    });
}

std::optional<int> Numeral::as_integer() const {
    constexpr double largest = 9999;
    const Amount& amount = amounts.front();
    return amount.step == 1 && amount.value <= largest ? std::optional(static_cast<int>(amount.value)) : std::nullopt;
}

std::vector<Numeral> find_numerals(const ParsedPassage& passage) {
    return NumeralFinder(passage).find();
}

} // namespace verbena
