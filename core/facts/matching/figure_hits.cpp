#include "facts/matching/hits.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

constexpr double rounded_quality = 0.9;
/// A date without its day or its year, or the right number of the wrong unit.
constexpr double partial_quality = 0.6;
/// The year alone of a date.
constexpr double year_quality = 0.45;

bool is_in_date(const Numeral& numeral, const ParsedText& text) {
    return std::ranges::any_of(text.dates, [&](const WrittenDate& date) { return date.words.overlaps(numeral.words); });
}

/// A quantity without a unit is taken to be in the SI one.
bool is_conversion(const Numeral& numeral, double value, const SoughtName& name) {
    const MeasureUnit* to = numeral.unit;
    if (to == nullptr || (name.unit != nullptr && name.unit->dimension != to->dimension)) {
        return false;
    }
    const MeasureUnit from = name.unit != nullptr ? *name.unit : MeasureUnit();
    const double standard = value * std::pow(from.factor, name.unit_power) + from.offset;
    return numeral.rounds(std::abs((standard - to->offset) / std::pow(to->factor, name.unit_power)));
}

double number_quality(const SoughtName& name, std::size_t part, const Numeral& numeral) {
    const double value = *name.parts[part].value;
    if (numeral.has_value(value)) {
        const bool has_other_unit = name.is_quantity() && name.unit != nullptr && numeral.unit != nullptr &&
                                    numeral.unit != name.unit && numeral.unit->dimension == name.unit->dimension;
        return has_other_unit ? partial_quality : 1;
    }
    if (name.is_quantity()) {
        return numeral.rounds(value) || is_conversion(numeral, value, name) ? rounded_quality : 0;
    }
    // The seasons 2014–15 and 2014–2015 are the same.
    const double start = part > 0 ? name.parts[part - 1].value.value_or(0) : 0;
    const bool ends_season = start >= 1000 && std::fmod(start + 1, 100) == std::fmod(value, 100);
    return ends_season && (numeral.has_value(start + 1) || numeral.has_value(std::fmod(value, 100))) ? 1 : 0;
}

double date_quality(const CalendarDate& wanted, const CalendarDate& written) {
    const auto agree = [](int first, int second) { return first == 0 || second == 0 || first == second; };
    const bool is_short = std::min(wanted.year, written.year) < 100;
    const bool is_same_year = agree(wanted.year, written.year) || (is_short && wanted.year % 100 == written.year % 100);
    if (!is_same_year || wanted.month != written.month || !agree(wanted.day, written.day)) {
        return 0;
    }
    const bool is_partial = (written.day == 0 && wanted.day != 0) || (written.year == 0 && wanted.year != 0);
    return is_partial ? partial_quality : 1;
}

void add_code_hits(std::vector<PartHit>& hits, const SoughtName& name, const ParsedPassage& passage) {
    for (std::size_t first = 0; first < passage.size(); ++first) {
        std::string_view rest = name.code;
        std::size_t end = first;
        while (end < passage.size() && passage[end].is_digits && rest.starts_with(passage.spelling(end).letters())) {
            rest.remove_prefix(passage.spelling(end++).letters().size());
        }
        if (rest.empty()) {
            hits.push_back({.parts = {.end = name.parts.size()}, .words = {.first = first, .end = end}});
        }
    }
}

/// Calls `add` with each date and year of the text, and how well it says `date`.
void find_date(const CalendarDate& date, const ParsedText& text, const auto& add) {
    for (const WrittenDate& written : text.dates) {
        for (const CalendarDate& reading : written.readings) {
            add(written.words, date_quality(date, reading));
        }
    }
    for (const Numeral& numeral : text.numerals) {
        add(numeral.words, numeral.has_value(date.year) && !is_in_date(numeral, text) ? year_quality : 0);
    }
}

} // namespace

void add_figure_hits(std::vector<PartHit>& hits, const SoughtName& name, const ParsedText& text) {
    for (std::size_t part = 0; part < name.parts.size(); ++part) {
        const auto add = [&](Stretch words, double quality) {
            if (quality > 0) {
                hits.push_back({.parts = {.first = part, .end = part + 1}, .words = words, .quality = quality});
            }
        };
        if (const std::optional<CalendarDate>& date = name.parts[part].date) {
            find_date(*date, text, add);
        } else if (name.parts[part].value) {
            for (const Numeral& numeral : text.numerals) {
                add(numeral.words, number_quality(name, part, numeral));
            }
        }
    }
    if (!name.code.empty()) {
        add_code_hits(hits, name, text.passage);
    }
}

} // namespace verbena
