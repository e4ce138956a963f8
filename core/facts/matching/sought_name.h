// A subject, object or predicate, cut into the parts that a text may show.
#pragma once

#include "facts/reading/parsed_text.h"

#include <functional>

namespace verbena {

/// A word, a number or a date.
struct NamePart {
    Spelling spelling;
    std::optional<double> value;
    std::optional<CalendarDate> date;
    /// Its share in telling the name from others.
    double weight = 1;
    /// What only narrows the name down, as in `Albany,_Oregon` or `Sumac_(band)`. Texts often leave it out.
    bool is_qualifier = false;
    /// A function word or a single letter, which shows nothing by itself.
    bool is_minor = false;
    bool is_capitalised = false;
    bool is_acronym = false;
    /// Whether the language is known to have another word for it.
    bool has_translation = false;

    bool is_figure() const { return value || date; }
};

/// Other words for some parts.
struct Rewording {
    Stretch parts;
    const Rendering* rendering = nullptr;
    double quality = 1;
    bool is_english = false;
};

struct SoughtName {
    std::vector<NamePart> parts;
    std::vector<Rewording> rewordings;
    /// Of the parts that are not qualifiers.
    double weight = 0;
    bool is_english = true;
    /// Such as "tomatoes, cheese, olive oil", whose parts may stand far apart.
    bool is_list = false;
    /// It has numbers or dates, and no words but qualifiers.
    bool is_figures = false;
    /// All its digits, if it is a code such as an ISBN, which texts group in other ways.
    std::string code;
    const MeasureUnit* unit = nullptr;
    /// 2 for square units.
    int unit_power = 1;

    bool is_quantity() const {
        return is_figures && parts.front().value && code.empty() && weight == parts.front().weight;
    }
};

/// Learned renderings of the English words that have a key.
using LearnedRenderings = std::function<std::vector<const Rendering*>(const std::string& key)>;

/// `Aarhus_Airport` as `Aarhus Airport`, and `"2702.0"^^xsd:double` as `2702.0`.
std::string readable_term(std::string_view term);

/// A subject or object as triples spell it, to be found in a text that follows `rules`.
SoughtName seek_entity(std::string_view term, const LanguageRules& rules, const LearnedRenderings& learned);
/// Its rewordings are the words that signal it.
SoughtName seek_predicate(std::string_view predicate, const LanguageRules& rules);
/// Words that are in the text's language already.
SoughtName seek_saying(std::string_view words, const LanguageRules& rules);

} // namespace verbena
