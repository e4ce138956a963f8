#include "facts/matching/hits.h"
#include "text/characters.h"

#include <algorithm>

namespace verbena {
namespace {

constexpr double inflected_quality = 0.92;
constexpr double compound_quality = 0.6;
constexpr double acronym_quality = 0.85;
/// Undoing a mutation that was none can make another word by chance.
constexpr double mutated_quality = 0.98;

struct WantedWord {
    const Spelling& spelling;
    /// In another language than the text, so it may be respelled or transliterated.
    bool is_foreign = false;
    /// Only the same letters or sounds will do.
    bool is_strict = false;
    /// Then a word in lower case must sound closer.
    bool is_proper = false;
    /// Whether it also counts as the start of a longer word.
    bool forms_compounds = false;
};

double quality_by_sound(const WantedWord& wanted, const WordForm& form, const ParsedPassage& passage) {
    const PassageWord& word = passage[form.word];
    const std::size_t length = std::min(wanted.spelling.sounds().size(), form.spelling.sounds().size());
    if (length < (wanted.is_foreign ? 2U : 4U)) {
        return 0;
    }
    const bool is_plain = !word.is_capitalised && passage.has_capitals();
    double least = wanted.is_foreign ? 0.68 : 0.8;
    least += length <= 4 ? 0.06 : 0;
    least += wanted.is_proper && is_plain ? 0.06 : 0;
    least += form.is_mutated ? 0.02 : 0;
    // A word of the vocabulary has a meaning of its own.
    least += word.traits.is_known ? 0.08 : 0;
    const double likeness = wanted.spelling.sounds_like(form.spelling);
    constexpr double worst = 0.55;
    constexpr double best = 0.95;
    return likeness < least ? 0 : std::min(best, worst + (likeness - least) * 2.5);
}

double quality_of(const WantedWord& wanted, const WordForm& form, const ParsedPassage& passage) {
    const PassageWord& word = passage[form.word];
    if (wanted.spelling.letters() == form.spelling.letters()) {
        return 1;
    }
    if (word.is_digits || (word.traits.is_function_word && !word.looks_like_name())) {
        return 0;
    }
    if (wanted.is_strict || word.is_one_letter) {
        return word.is_capitalised && wanted.spelling.sounds() == form.spelling.sounds() ? inflected_quality : 0;
    }
    // English keeps the triples' names as they are, so the name of a place is no form of another: "Nigeria" of "Niger".
    if (passage.rules().is_english() && word.traits.is_name &&
        !passage.rules().are_inflections(wanted.spelling.letters(), form.spelling.letters())) {
        return 0;
    }
    if (wanted.spelling.shares_stem_with(form.spelling)) {
        return inflected_quality;
    }
    const bool starts_compound = wanted.forms_compounds && wanted.spelling.sounds().size() >= 4 &&
                                 wanted.spelling.stem().size() >= 4 &&
                                 form.spelling.letters().starts_with(wanted.spelling.stem());
    return std::max(starts_compound ? compound_quality : 0, quality_by_sound(wanted, form, passage));
}

double quality_of(const WantedWord& wanted, std::size_t word, const ParsedPassage& passage) {
    double best = 0;
    for (const WordForm& form : passage.forms_of(word)) {
        if (wanted.spelling.starts_like(form.spelling)) {
            best = std::max(best, quality_of(wanted, form, passage) * (form.is_mutated ? mutated_quality : 1));
        }
    }
    return best;
}

/// Calls `found` with each word that shows `wanted`, and how well.
void for_each_match(const WantedWord& wanted, const ParsedPassage& passage, const auto& found) {
    std::size_t next_word = 0;
    for (const WordForm& form : passage.forms()) {
        if (wanted.spelling.starts_like(form.spelling) && form.word >= next_word) {
            next_word = form.word + 1;
            if (const double quality = quality_of(wanted, form.word, passage); quality > 0) {
                found(form.word, quality);
            }
        }
    }
}

bool is_joined(std::string_view whole, std::string_view first, std::string_view second) {
    return whole.size() == first.size() + second.size() && !first.empty() && !second.empty() &&
           whole.front() == first.front() && whole.starts_with(first) && whole.ends_with(second);
}

/// "Air Base" for "Airbase", and the other way round.
void add_compound_hits(std::vector<PartHit>& hits, const SoughtName& name, std::size_t part,
                       const ParsedPassage& passage) {
    const std::string& sounds = name.parts[part].spelling.sounds();
    for (const WordForm& form : passage.forms()) {
        if (!name.parts[part].spelling.starts_like(form.spelling)) {
            continue;
        }
        const std::size_t word = form.word;
        if (word + 1 < passage.size() &&
            is_joined(sounds, form.spelling.sounds(), passage.spelling(word + 1).sounds())) {
            hits.push_back({.parts = {.first = part, .end = part + 1},
                            .words = {.first = word, .end = word + 2},
                            .quality = inflected_quality});
        }
        if (part + 1 < name.parts.size() &&
            is_joined(form.spelling.sounds(), sounds, name.parts[part + 1].spelling.sounds())) {
            hits.push_back({.parts = {.first = part, .end = part + 2},
                            .words = {.first = word, .end = word + 1},
                            .quality = inflected_quality});
        }
    }
}

void add_rewording_hits(std::vector<PartHit>& hits, const Rewording& rewording, const ParsedPassage& passage) {
    const Rendering& rendering = *rewording.rendering;
    const auto wanted = [&](std::size_t index) {
        return WantedWord{.spelling = rendering.words[index],
                          .is_foreign = rewording.is_english && !passage.rules().is_english(),
                          .is_strict = rendering.is_acronym,
                          .forms_compounds = !rewording.is_english};
    };
    for_each_match(wanted(0), passage, [&](std::size_t first, double quality) {
        if (rendering.is_acronym && !passage[first].is_acronym && passage.has_capitals()) {
            return;
        }
        std::size_t end = first + 1;
        for (std::size_t index = 1; index < rendering.words.size() && quality > 0; ++index, ++end) {
            while (end < passage.size() && passage[end].traits.is_function_word) {
                ++end;
            }
            quality = end < passage.size() ? std::min(quality, quality_of(wanted(index), end, passage)) : 0;
        }
        if (quality > 0) {
            hits.push_back({.parts = rewording.parts,
                            .words = {.first = first, .end = end},
                            .quality = quality * rewording.quality});
        }
    });
}

/// How many of `count` items from `first` on spell `acronym` with their initials, or 0. `word_at` gives nothing for an
/// item that has no initial in an acronym.
std::size_t spell_out(std::string_view acronym, std::size_t first, std::size_t count, const auto& word_at) {
    std::size_t next = first;
    for (; !acronym.empty() && next < count; ++next) {
        const std::string_view word = word_at(next);
        std::size_t length = 0;
        step_forward(word, length);
        if (!acronym.starts_with(word.substr(0, length)) || (word.empty() && next == first)) {
            return 0;
        }
        acronym.remove_prefix(length);
    }
    return acronym.empty() ? next - first : 0;
}

/// "MIT" for "Massachusetts Institute of Technology", and "University of Texas" for "UT".
void add_acronym_hits(std::vector<PartHit>& hits, const SoughtName& name, std::size_t part,
                      const ParsedPassage& passage) {
    const auto part_at = [&name](std::size_t index) {
        return name.parts[index].is_minor ? std::string_view() : name.parts[index].spelling.letters();
    };
    const auto word_at = [&passage](std::size_t index) {
        return passage[index].traits.is_function_word ? std::string_view() : passage.spelling(index).letters();
    };
    for (const WordForm& form : passage.forms()) {
        const std::size_t word = form.word;
        const std::size_t parts =
            passage[word].is_acronym ? spell_out(form.spelling.letters(), part, name.parts.size(), part_at) : 0;
        if (parts > 1) {
            hits.push_back({.parts = {.first = part, .end = part + parts},
                            .words = {.first = word, .end = word + 1},
                            .quality = acronym_quality});
        }
        if (name.parts[part].is_acronym && passage[word].is_capitalised &&
            word_at(word).data() == form.spelling.letters().data()) {
            const std::size_t words = spell_out(name.parts[part].spelling.letters(), word, passage.size(), word_at);
            if (words > 1 && passage[word + words - 1].is_capitalised) {
                hits.push_back({.parts = {.first = part, .end = part + 1},
                                .words = {.first = word, .end = word + words},
                                .quality = acronym_quality});
            }
        }
    }
}

} // namespace

void add_word_hits(std::vector<PartHit>& hits, const SoughtName& name, const ParsedPassage& passage) {
    for (std::size_t index = 0; index < name.parts.size(); ++index) {
        const NamePart& part = name.parts[index];
        if (part.is_figure()) {
            continue;
        }
        const WantedWord wanted{.spelling = part.spelling,
                                .is_foreign = name.is_english && !passage.rules().is_english(),
                                .is_strict = part.is_minor || (part.is_acronym && part.spelling.letters().size() <= 4),
                                .is_proper = part.is_capitalised && name.parts.size() > 1};
        for_each_match(wanted, passage, [&](std::size_t word, double quality) {
            hits.push_back({.parts = {.first = index, .end = index + 1},
                            .words = {.first = word, .end = word + 1},
                            .quality = quality});
        });
        add_compound_hits(hits, name, index, passage);
        if (part.is_capitalised) {
            add_acronym_hits(hits, name, index, passage);
        }
    }
    for (const Rewording& rewording : name.rewordings) {
        add_rewording_hits(hits, rewording, passage);
    }
}

std::vector<PartHit> find_hits(const SoughtName& name, const ParsedText& text) {
    std::vector<PartHit> hits;
    add_word_hits(hits, name, text.passage);
    add_figure_hits(hits, name, text);
    std::ranges::sort(hits, {}, [](const PartHit& hit) {
        return std::tuple(hit.words.first, -hit.quality * static_cast<double>(hit.parts.size()), hit.parts.first,
                          hit.words.end);
    });
    return hits;
}

} // namespace verbena
