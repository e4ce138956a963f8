#include "facts/substitutes.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

/// A date of the text, or a number that no entity has.
struct SpareFigure {
    Stretch words;
    const Numeral* numeral = nullptr;
    const WrittenDate* date = nullptr;
    /// A triple has this date, but another may still be wrong about its year.
    bool is_taken = false;
};

struct Substitution {
    /// From 0 to 1, and more with a cue close by.
    double fit = 0;
    std::size_t triple = 0;
    Stretch words;
    /// A date can be wrong for a triple with the year and for one with the day.
    bool is_shared = false;
};

std::vector<SpareFigure> spare_figures(const FactAlignment& alignment) {
    std::vector<SpareFigure> figures;
    std::vector<bool> is_in_date(alignment.roles.size());
    for (const WrittenDate& date : alignment.text.dates) {
        std::fill_n(is_in_date.begin() + static_cast<std::ptrdiff_t>(date.words.first), date.words.size(), true);
        // A triple with a year may have taken that.
        const auto roles = std::span(alignment.roles).subspan(date.words.first, date.words.size());
        figures.push_back(
            {.words = date.words, .date = &date, .is_taken = std::ranges::count(roles, WordRole::name) > 1});
    }
    for (const Numeral& numeral : alignment.text.numerals) {
        // "One" is mostly no count, nor is a "second".
        const bool is_idle_word =
            numeral.is_in_words && (numeral.has_value(1) || alignment.has_role(numeral.words, WordRole::cue) ||
                                    alignment.text.passage[numeral.words.first].traits.unit != nullptr);
        if (!is_idle_word && !is_in_date[numeral.words.first] && !alignment.has_role(numeral.words, WordRole::name)) {
            figures.push_back({.words = numeral.words, .numeral = &numeral});
        }
    }
    return figures;
}

bool is_like_year(double value) {
    return value >= 1000 && value < 2200 && value == std::floor(value);
}

/// How well `figure` could be a slip for `part`.
double resemblance(const NamePart& part, const SpareFigure& figure) {
    const double wanted = part.date ? part.date->year : part.value.value_or(0);
    if (figure.date != nullptr) {
        const CalendarDate& written = figure.date->readings.front();
        if (!part.date) {
            return is_like_year(wanted) && written.year != 0 && written.year != wanted ? 0.4 : 0;
        }
        const int same = (written.year == part.date->year ? 1 : 0) + (written.month == part.date->month ? 1 : 0) +
                         (written.day == part.date->day ? 1 : 0);
        return 0.6 + 0.2 * same;
    }
    const double written = figure.numeral->amounts.front().value;
    if (part.date) {
        return is_like_year(written) ? 0.4 : 0;
    }
    const double ratio = (std::min(wanted, written) + 1) / (std::max(wanted, written) + 1);
    return 0.2 + 0.8 * ratio + 0.01 * static_cast<double>(figure.words.size());
}

/// The numbers and dates of the name that `mention`, which may be null, does not show in full.
std::vector<const NamePart*> lacking_figures(const SoughtName& name, const Mention* mention) {
    std::vector<const NamePart*> lacking;
    for (std::size_t part = 0; part < name.parts.size(); ++part) {
        const auto shows = [part](const PartHit& hit) {
            return hit.parts.contains({.first = part, .end = part + 1}) && hit.quality > 0.75;
        };
        const bool is_shown = mention != nullptr && std::ranges::any_of(mention->hits, shows);
        if (name.parts[part].is_figure() && !name.parts[part].is_qualifier && !is_shown) {
            lacking.push_back(&name.parts[part]);
        }
    }
    return lacking;
}

bool is_own_date(const SpareFigure& figure, const Mention* mention) {
    return figure.date != nullptr && mention != nullptr && mention->words.contains(figure.words);
}

/// `figure` in the place of `part` of the triple's object, if it could stand there.
std::optional<Substitution> substitution_of(const NamePart& part, const SpareFigure& figure,
                                            const AlignedTriple& triple, const SoughtName& object,
                                            const Mention* mention, const TripleClues& clues) {
    constexpr double close_resemblance = 0.8;
    constexpr std::size_t cue_reach = 5;
    const auto is_near = [&](const PartHit& cue) { return cue.words.distance_to(figure.words) <= cue_reach; };
    const bool is_beside = mention != nullptr && mention->words.distance_to(figure.words) <= 1;
    const bool is_cued = std::ranges::any_of(triple.cues, is_near);
    const double fit = resemblance(part, figure);
    const bool is_in_context = clues.subject >= subject_share || is_cued || fit >= close_resemblance;
    const bool is_in_words = figure.numeral != nullptr && figure.numeral->is_in_words;
    const bool is_placed = is_beside || (object.is_figures && is_in_context && (is_cued || !is_in_words));
    const bool is_year_of_date = figure.date != nullptr && !part.date;
    const bool is_available = !figure.is_taken || (is_year_of_date && is_cued && object.is_quantity());
    if (fit <= 0 || !is_placed || !is_available || is_own_date(figure, mention)) {
        return std::nullopt;
    }
    return Substitution{.fit = fit + (is_cued ? 0.3 : 0) + (is_beside ? 0.5 : 0),
                        .words = figure.words,
                        .is_shared = is_year_of_date && is_cued};
}

void add_substitutions(std::vector<Substitution>& substitutions, std::size_t index, const FactAlignment& alignment,
                       const TripleClues& clues, std::span<const SpareFigure> figures) {
    const AlignedTriple& triple = alignment.triples[index];
    const AlignedEntity& object = alignment.entities[triple.object];
    const Mention* mention = object.own_share() > 0.2 ? &object.mentions.front() : nullptr;
    // In a name, only the number right beside the rest can be in the wrong.
    if (mention == nullptr && !object.name->is_figures) {
        return;
    }
    for (const NamePart* part : lacking_figures(mention != nullptr ? *mention->name : *object.name, mention)) {
        for (const SpareFigure& figure : figures) {
            if (const auto found = substitution_of(*part, figure, triple, *object.name, mention, clues)) {
                substitutions.emplace_back(*found).triple = index;
            }
        }
    }
}

} // namespace

std::vector<std::optional<Stretch>> find_substitutes(FactAlignment& alignment, std::span<const TripleClues> clues) {
    const std::vector<SpareFigure> figures = spare_figures(alignment);
    std::vector<Substitution> substitutions;
    for (std::size_t triple = 0; triple < clues.size() && !figures.empty(); ++triple) {
        add_substitutions(substitutions, triple, alignment, clues[triple], figures);
    }
    std::ranges::stable_sort(substitutions, std::ranges::greater(), &Substitution::fit);

    std::vector<std::optional<Stretch>> substitutes(clues.size());
    // Triples with the same object may share its substitute.
    std::vector<std::optional<std::size_t>> replaced_object(alignment.roles.size());
    for (const auto& [fit, triple, words, is_shared] : substitutions) {
        const std::size_t object = alignment.triples[triple].object;
        const auto replaced = std::span(replaced_object).subspan(words.first, words.size());
        const auto is_free = [object](const std::optional<std::size_t>& other) {
            return other.value_or(object) == object;
        };
        if (!substitutes[triple] && (is_shared || std::ranges::all_of(replaced, is_free))) {
            substitutes[triple] = words;
            std::ranges::fill(replaced, object);
            std::ranges::fill(std::span(alignment.roles).subspan(words.first, words.size()), WordRole::name);
        }
    }
    return substitutes;
}

} // namespace verbena
