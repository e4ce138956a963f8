#include "facts/language/language_rules.h"

#include "text/characters.h"
#include "text/folding.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace verbena {
namespace {

std::size_t byte_index(char byte) {
    return static_cast<unsigned char>(byte);
}

/// Shorter stems would make too many words alike.
bool is_long_enough_stem(std::string_view stem) {
    constexpr std::ptrdiff_t shortest = 3;
    return std::ranges::count_if(stem, [](char byte) { return (byte_index(byte) & 0xC0U) != 0x80; }) >= shortest;
}

std::vector<std::string> all_folded(const RuleSheet::List& words) {
    std::vector<std::string> folded;
    std::ranges::transform(words, std::back_inserter(folded), fold);
    return folded;
}

} // namespace

void WordTraits::add(const WordTraits& other) {
    is_function_word |= other.is_function_word;
    is_particle |= other.is_particle;
    is_pronoun |= other.is_pronoun;
    is_hedge |= other.is_hedge;
    is_generic |= other.is_generic;
    is_known |= other.is_known;
    is_name |= other.is_name;
    month = month != 0 ? month : other.month;
    number = number ? number : other.number;
    unit = unit != nullptr ? unit : other.unit;
}

void append_to_key(std::string& key, std::string_view folded_word) {
    key.append(key.empty() ? "" : " ").append(folded_word);
    if (folded_word.size() <= 3 || folded_word.ends_with("ss")) {
        return;
    }
    // The singular need not be a word, as long as the plural gives the same.
    for (const char last : {'s', 'e'}) {
        if (key.ends_with(last)) {
            key.pop_back();
        }
    }
    if (key.ends_with('y')) {
        key.back() = 'i';
    }
}

LanguageRules::LanguageRules(const RuleSheet& sheet, std::shared_ptr<const LanguageRules> english)
    : english_(std::move(english)),
      is_described_(!sheet.function_words.empty()),
      has_decimal_comma_(sheet.has_decimal_comma),
      letters_(sheet.letters),
      clitics_(all_folded(sheet.clitics)),
      inflections_(all_folded(sheet.endings)) {
    read_affixes(sheet);
    read_traits(sheet);
    read_vocabulary(sheet);
}

void LanguageRules::read_affixes(const RuleSheet& sheet) {
    for (const std::vector<std::string>& endings : {inflections_, all_folded(sheet.derivations)}) {
        for (const std::string& ending : endings) {
            endings_[byte_index(ending.empty() ? '\0' : ending.back())].push_back(ending);
        }
    }
    const auto add = [](ByByte<Replacement>& rules, const std::string& written, std::string_view meant) {
        if (!written.empty()) {
            rules[byte_index(written.front())].emplace_back(written, fold(meant));
        }
    };
    for (const auto& [written, bases] : sheet.mutations) {
        for (const std::string& base : bases.empty() ? RuleSheet::List(1) : bases) {
            add(mutations_, fold(written), base);
        }
    }
    for (const auto& [written, latin] : sheet.sounds) {
        add(sounds_, fold(written), latin.empty() ? "" : latin.front());
    }
    for (std::size_t byte = 0; byte < endings_.size(); ++byte) {
        std::ranges::stable_sort(endings_[byte], std::ranges::greater(), &std::string::size);
        std::ranges::stable_sort(sounds_[byte], std::ranges::greater(),
                                 [](const Replacement& rule) { return rule.first.size(); });
    }
}

void LanguageRules::read_traits(const RuleSheet& sheet) {
    const auto add = [this](const RuleSheet::List& words, const WordTraits& traits) {
        for (const std::string& word : words) {
            add_traits(spell(fold(word)), traits);
        }
    };
    add(sheet.function_words, {.is_function_word = true});
    add(sheet.name_particles, {.is_function_word = true, .is_particle = true});
    add(sheet.pronouns, {.is_function_word = true, .is_pronoun = true});
    add(sheet.hedges, {.is_function_word = true, .is_hedge = true});
    add(sheet.generic_words, {.is_generic = true});
    for (const auto& [month, words] : sheet.months) {
        add(words, {.is_known = true, .month = std::stoi(month)});
    }
    for (const auto& [number, words] : sheet.numbers) {
        add(words, {.is_known = true, .number = static_cast<double>(std::stoll(number))});
    }
}

void LanguageRules::read_vocabulary(const RuleSheet& sheet) {
    for (const auto& [term, phrases] : sheet.words) {
        add_renderings(words_, term, phrases);
    }
    for (const auto& [term, phrases] : sheet.cues) {
        add_renderings(cues_, term, phrases);
    }
    for (const auto& [head, members] : sheet.families) {
        add_renderings(families_, head, members);
        for (const std::string& member : members) {
            RuleSheet::List others{head};
            std::ranges::remove_copy(members, std::back_inserter(others), member);
            add_renderings(families_, member, others);
        }
    }
    for (const MeasureUnit& unit : measure_units) {
        const Rendering name = english().render(unit.name);
        // Symbols such as "km" are written in every language.
        for (const auto renderings :
             {std::span(&name, 1), renderings_of(name.key), english().renderings_of(name.key)}) {
            for (const Rendering& rendering : renderings) {
                add_traits(rendering.words.front(), {.is_known = true, .unit = &unit});
            }
        }
    }
}

void LanguageRules::add_renderings(Vocabulary& vocabulary, std::string_view term, const RuleSheet::List& phrases) {
    std::vector<Rendering>& renderings = vocabulary[english().render(term).key];
    const bool is_name = to_lower(term) != term;
    for (const std::string& words : phrases) {
        Rendering rendering = render(words);
        for (const Spelling& word : rendering.words) {
            add_traits(word, {.is_known = true, .is_name = is_name && rendering.words.size() == 1});
        }
        if (!rendering.words.empty()) {
            renderings.push_back(std::move(rendering));
        }
    }
}

void LanguageRules::add_traits(const Spelling& word, const WordTraits& traits) {
    traits_[word.letters()].add(traits);
    // Small numbers are left out: their stems start too many other words.
    constexpr double least_inflected_number = 1000;
    if (traits.is_known && traits.number.value_or(least_inflected_number) >= least_inflected_number) {
        traits_by_stem_[std::string(word.stem())].add(traits);
    }
}

Rendering LanguageRules::render(std::string_view words) const {
    const auto is_capital = [](char32_t letter) { return u_isupper(static_cast<UChar32>(letter)) != 0; };
    Rendering rendering;
    rendering.is_acronym = std::ranges::all_of(to_code_points(words), is_capital);
    const std::string folded = fold(words);
    const std::vector<TextRange> ranges = word_ranges(folded);
    for (const TextRange range : ranges) {
        const std::string word(without_clitics(range.of(folded)));
        const auto traits = traits_.find(word);
        if (ranges.size() == 1 || traits == traits_.end() || !traits->second.is_function_word) {
            rendering.words.push_back(spell(word));
            if (is_english()) {
                append_to_key(rendering.key, word);
            }
        }
    }
    return rendering;
}

std::size_t LanguageRules::stem_length(std::string_view word) const {
    for (const std::string& ending : endings_[byte_index(word.empty() ? '\0' : word.back())]) {
        if (word.ends_with(ending) && is_long_enough_stem(word.substr(0, word.size() - ending.size()))) {
            return word.size() - ending.size();
        }
    }
    return word.size();
}

std::string LanguageRules::in_latin(std::string_view word) const {
    std::string latin;
    while (!word.empty()) {
        const std::vector<Replacement>& rules = sounds_[byte_index(word.front())];
        const auto rule = std::ranges::find_if(rules, [word](const Replacement& candidate) {
            const std::size_t last = candidate.first.size() - 1;
            return last < word.size() && word[last] == candidate.first[last] && word.starts_with(candidate.first);
        });
        latin += rule != rules.end() ? rule->second : word.substr(0, 1);
        word.remove_prefix(rule != rules.end() ? rule->first.size() : 1);
    }
    return latin;
}

Spelling LanguageRules::spell(std::string word) const {
    const std::size_t stem = stem_length(word);
    std::string sounds = sounds_of(in_latin(word));
    const std::size_t ending_sounds = sounds_of(in_latin(std::string_view(word).substr(stem))).size();
    const std::size_t stem_sounds = sounds.size() - std::min(ending_sounds, sounds.size());
    return {std::move(word), stem, std::move(sounds), stem_sounds};
}

std::string_view LanguageRules::without_clitics(std::string_view word) const {
    if (word.find('\'') == std::string_view::npos) {
        return word;
    }
    for (const std::string& clitic : clitics_) {
        if (clitic.size() < word.size() && clitic.ends_with('\'') && word.starts_with(clitic)) {
            word.remove_prefix(clitic.size());
        } else if (clitic.size() < word.size() && clitic.starts_with('\'') && word.ends_with(clitic)) {
            word.remove_suffix(clitic.size());
        }
    }
    return word;
}

std::vector<BaseWord> LanguageRules::bases_of(std::string_view word) const {
    std::vector<BaseWord> bases;
    const std::string_view bare = without_clitics(word);
    if (bare.size() < word.size()) {
        bases.push_back({.letters = std::string(bare)});
    }
    for (const auto& [written, base] : mutations_[byte_index(bare.empty() ? '\0' : bare.front())]) {
        if (bare.size() > written.size() + 1 && bare.starts_with(written)) {
            bases.push_back({.letters = std::string(base).append(bare.substr(written.size())), .is_mutated = true});
        }
    }
    return bases;
}

bool LanguageRules::are_inflections(std::string_view first, std::string_view second) const {
    const auto is_ending = [this](std::string_view rest) {
        return rest.empty() || std::ranges::find(inflections_, rest) != inflections_.end();
    };
    auto stem = static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
    for (; is_long_enough_stem(first.substr(0, stem)); --stem) {
        if (is_ending(first.substr(stem)) && is_ending(second.substr(stem))) {
            return true;
        }
    }
    return false;
}

WordTraits LanguageRules::traits_of(const Spelling& word) const {
    const auto whole = traits_.find(word.letters());
    WordTraits traits = whole != traits_.end() ? whole->second : WordTraits();
    if (!traits.is_function_word) {
        const auto stem = traits_by_stem_.find(std::string(word.stem()));
        traits.add(stem != traits_by_stem_.end() ? stem->second : WordTraits());
    }
    return traits;
}

std::span<const Rendering> LanguageRules::find_in(const Vocabulary& vocabulary, const std::string& key) {
    const auto found = vocabulary.find(key);
    return found != vocabulary.end() ? found->second : std::span<const Rendering>();
}

} // namespace verbena
