#include "metrics/meteor/lexicon.h"

#include "text/unicode.h"

#include <algorithm>

namespace verbena {

MeteorLexicon::MeteorLexicon(std::span<const std::string_view> words_of_references, LexiconSources sources)
    : sources_(std::move(sources)) {
    std::vector<std::pair<std::string, Traits>> distinct;
    // Few collisions matter more than the room, since every word of every text is looked up.
    of_references_.reserve(words_of_references.size());
    for (const std::string_view word : words_of_references) {
        if (of_references_.try_emplace(std::string(word)).second) {
            const auto number = static_cast<std::uint32_t>(distinct.size());
            const Traits& traits = distinct.emplace_back(word, traits_of(word)).second;
            if (sources_.stemmer) {
                by_stem_.emplace(traits.stem, number);
            }
            for (const std::uint32_t synset : traits.synsets) {
                by_synset_.emplace(synset, number);
            }
        }
    }
    for (std::uint32_t number = 0; number < distinct.size(); ++number) {
        const auto& [word, traits] = distinct[number];
        of_references_[word] = lexeme_for(word, traits, number);
    }
}

MeteorLexicon::Traits MeteorLexicon::traits_of(std::string_view word) const {
    return {.stem = sources_.stemmer ? sources_.stemmer->stem_of(word) : "",
            .synsets = sources_.wordnet ? sources_.wordnet->synsets_of(word) : std::vector<std::uint32_t>()};
}

Lexeme MeteorLexicon::lexeme_for(const std::string& word, const Traits& traits,
                                 std::optional<std::uint32_t> number) const {
    Lexeme lexeme{.number = number.value_or(0),
                  .is_function_word =
                      !sources_.function_words.empty() && sources_.function_words.contains(to_lower(word))};
    std::vector<Lexeme::Relative>& relatives = lexeme.relatives;
    const auto add_others = [&](const auto& found, MatchStage stage) {
        for (auto other = found.first; other != found.second; ++other) {
            if (other->second != number) {
                relatives.push_back({.number = other->second, .stage = stage});
            }
        }
    };
    if (number) {
        relatives.push_back({.number = *number, .stage = MatchStage::exact});
    }
    add_others(by_stem_.equal_range(traits.stem), MatchStage::stem);
    for (const std::uint32_t synset : traits.synsets) {
        add_others(by_synset_.equal_range(synset), MatchStage::synonym);
    }
    std::ranges::sort(relatives);
    relatives.erase(std::ranges::unique(relatives).begin(), relatives.end());
    for (const Lexeme::Relative& relative : relatives) {
        lexeme.relatives_filter |= Lexeme::bit_of(relative.number);
    }
    return lexeme;
}

const Lexeme& MeteorLexicon::other_word(const std::string& word) const {
    const std::scoped_lock lock(mutex_);
    const auto [place, is_new] = others_.try_emplace(word);
    if (is_new) {
        place->second = lexeme_for(word, traits_of(word), std::nullopt);
    }
    return place->second;
}

Lexemes MeteorLexicon::look_up(std::span<const std::string> words) const {
    Lexemes lexemes;
    lexemes.reserve(words.size());
    for (const std::string& word : words) {
        const auto found = of_references_.find(word);
        lexemes.push_back(found != of_references_.end() ? &found->second : &other_word(word));
    }
    return lexemes;
}

std::vector<WordMatch> find_word_matches(const Lexemes& output, const Lexemes& reference) {
    std::vector<WordMatch> matches;
    matches.reserve(4 * reference.size());
    std::vector<std::uint64_t> filters(output.size());
    std::ranges::transform(output, filters.begin(), &Lexeme::relatives_filter);
    std::vector<std::uint16_t> likely(output.size());
    for (std::size_t place = 0; place < reference.size(); ++place) {
        const std::uint32_t wanted = reference[place]->number;
        const std::size_t first = matches.size();
        // Gathered without a branch, which the processor could not foresee.
        std::size_t count = 0;
        for (std::size_t word = 0; word < filters.size(); ++word) {
            likely[count] = static_cast<std::uint16_t>(word);
            count += (filters[word] & Lexeme::bit_of(wanted)) != 0 ? 1U : 0U;
        }
        for (const std::uint16_t word : std::span(likely).first(count)) {
            for (const Lexeme::Relative& relative : output[word]->relatives) {
                if (relative.number == wanted) {
                    const WordMatch match{.output = {.first = word},
                                          .reference = {.first = static_cast<std::uint16_t>(place)},
                                          .stage = relative.stage};
                    const auto here = matches.begin() + static_cast<std::ptrdiff_t>(first);
                    matches.insert(std::ranges::upper_bound(here, matches.end(), match.stage, {}, &WordMatch::stage),
                                   match);
                }
            }
        }
        check_number_of_candidates(matches.size());
    }
    return matches;
}

} // namespace verbena
