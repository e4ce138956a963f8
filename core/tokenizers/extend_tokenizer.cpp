#include "tokenizers/extend_tokenizer.h"

#include "text/unicode.h"
#include "tokenizers/alphabets.h"
#include "tokenizers/learn_pieces.h"
#include "tokenizers/segmentation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

namespace verbena {
namespace {

/// What a tokenizer makes of some texts.
struct TextSurvey {
    /// Normalised, and without added tokens.
    WordFrequencies words;
    std::set<char32_t> lost;
    std::size_t tokens = 0;
};

TextSurvey survey_texts(const Tokenizer& tokenizer, std::span<const std::string> texts) {
    TextSurvey survey;
    std::string word;
    for (const std::string& text : texts) {
        for (const Piece& piece : tokenizer.pieces(text)) {
            const bool is_apart = piece.is_marker || piece.text == "\n";
            if ((is_apart || piece.text.starts_with(space_mark)) && !word.empty()) {
                ++survey.words[std::exchange(word, {})];
            }
            if (!is_apart) {
                word += replace_all(piece.text, space_mark, "");
            }
            if (piece.is_unknown && !is_apart) {
                const std::u32string characters = to_code_points(piece.text);
                survey.lost.insert(characters.begin(), characters.end());
            }
            ++survey.tokens;
        }
    }
    return survey;
}

/// The lost characters in both cases, and each alphabet of which most is lost. T5 has a dozen Cyrillic letters, and
/// the words that consist of those need pieces too.
std::set<char32_t> foreign_characters(const std::set<char32_t>& lost, const PieceTable& old_pieces) {
    const auto is_lacking = [&](char32_t character) { return !old_pieces.id_of(to_utf8({&character, 1})); };
    std::set<char32_t> foreign;
    for (const char32_t character : lost) {
        std::ranges::copy_if(in_both_cases(character), std::inserter(foreign, foreign.end()), is_lacking);
    }
    for (std::set<char32_t>& alphabet : main_alphabets_of(lost)) {
        if (2 * std::ranges::count_if(alphabet, is_lacking) > std::ssize(alphabet)) {
            foreign.merge(alphabet);
        }
    }
    return foreign;
}

/// The foreign characters, and longer pieces that hold one, with their uses. No other word's tokens can change.
WordFrequencies learn_foreign_pieces(WordFrequencies words, const std::set<char32_t>& foreign) {
    constexpr std::size_t fewest_merges = 16;
    constexpr std::size_t most_merges = 4000;
    // With more merges, names that recur would become one token each, and their letters would never be trained.
    constexpr std::size_t words_per_merge = 4;
    constexpr std::size_t fewest_uses = 5;

    const auto is_foreign = [&](std::string_view text) {
        return std::ranges::any_of(to_code_points(text), [&](char32_t each) { return foreign.contains(each); });
    };
    std::erase_if(words, [&](const auto& entry) { return !is_foreign(entry.first); });
    std::set<char32_t> characters;
    for (const auto& [word, frequency] : words) {
        std::ranges::copy(to_code_points(word), std::inserter(characters, characters.end()));
    }
    const std::size_t merges = std::min(fewest_merges + words.size() / words_per_merge, most_merges);

    WordFrequencies pieces;
    for (const char32_t character : foreign) {
        pieces[to_utf8({&character, 1})] = 0;
    }
    for (const auto& [text, uses] : learn_pieces(words, characters.size() + merges, PieceNormalisation::none).pieces) {
        if (pieces.contains(text) || (uses >= fewest_uses && is_foreign(text))) {
            pieces[text] = uses;
        }
    }
    return pieces;
}

Tokens tokens_like_piece(const std::string& spelling, const PieceTable& old_pieces) {
    Tokens like;
    for (const std::string_view segment : segment_by_scores(spelling, old_pieces)) {
        if (const auto id = old_pieces.id_of(segment); id && segment != space_mark) {
            like.push_back(*id);
        }
    }
    return like;
}

/// `<subject>` is like `subject`.
Tokens tokens_like_marker(const Tokenizer& tokenizer, std::string marker) {
    std::ranges::replace_if(
        marker, [](char each) { return std::string_view("<>[]/_").find(each) != std::string_view::npos; }, ' ');
    Tokens like;
    for (const Piece& piece : tokenizer.pieces(trim(marker))) {
        if (!piece.is_marker && !piece.is_unknown && piece.text != space_mark) {
            like.push_back(piece.id);
        }
    }
    return like;
}

std::vector<NewToken> add_markers(const Tokenizer& old, std::span<const std::string> markers, Vocabulary& vocabulary) {
    std::vector<NewToken> added;
    for (const std::string& marker : markers) {
        if (marker.empty() || old.has_token(marker)) {
            continue;
        }
        // A piece that encoding does not arrive at keeps its id.
        const auto next = static_cast<TokenId>(count_tokens(vocabulary));
        const TokenId id = find_token(vocabulary, marker).value_or(next);
        // Transformers leaves special tokens out of generated text.
        add_token(vocabulary, {.text = marker, .id = id, .is_special = !is_blank(marker)});
        if (id == next) {
            added.push_back({.id = id, .text = marker, .like = tokens_like_marker(old, marker)});
        }
    }
    return added;
}

/// A piece's id is its place, so added tokens must become pieces before others can follow them.
void make_pieces_of_added_tokens(Vocabulary& vocabulary) {
    const std::size_t old_size = vocabulary.pieces.size();
    vocabulary.pieces.resize(count_tokens(vocabulary));
    for (const AddedToken& token : vocabulary.added_tokens) {
        if (const auto index = static_cast<std::size_t>(token.id); index >= old_size) {
            vocabulary.pieces[index].text = token.text;
        }
    }
}

void add_lost_pieces(const Tokenizer& old, std::span<const std::string> texts, Vocabulary& vocabulary,
                     std::vector<NewToken>& added) {
    // With the new markers, whose brackets are no lost characters.
    TextSurvey survey = survey_texts(*make_tokenizer(vocabulary), texts);
    if (survey.lost.empty()) {
        return;
    }
    const PieceTable old_pieces(old.vocabulary().pieces);
    const AsciiSpeller speller;
    make_pieces_of_added_tokens(vocabulary);
    std::set<std::string> taken;
    for (const AddedToken& token : vocabulary.added_tokens) {
        taken.insert(token.text);
    }
    for (const auto& [text, uses] :
         learn_foreign_pieces(std::move(survey.words), foreign_characters(survey.lost, old_pieces))) {
        if (old_pieces.id_of(text) || taken.contains(text)) {
            continue;
        }
        const double log_probability = std::log(static_cast<double>(uses + 1) / static_cast<double>(survey.tokens));
        added.push_back({.id = static_cast<TokenId>(vocabulary.pieces.size()),
                         .text = text,
                         .like = tokens_like_piece(speller.spell(text), old_pieces)});
        // Sums of floats are exact in doubles, so equal paths stay equal, and Transformers picks the same one.
        vocabulary.pieces.push_back(
            {.text = text, .score = static_cast<float>(std::max(log_probability, old_pieces.lowest_score()))});
    }
}

} // namespace

Extension extend_tokenizer(const Tokenizer& tokenizer, std::span<const std::string> texts,
                           std::span<const std::string> markers) {
    Vocabulary vocabulary = tokenizer.vocabulary();
    const bool is_t5 = vocabulary.family == TokenizerFamily::t5;
    std::vector wanted(markers.begin(), markers.end());
    if (is_t5 &&
        std::ranges::any_of(texts, [](const std::string& text) { return text.find('\n') != std::string::npos; })) {
        wanted.emplace_back("\n");
    }
    std::vector<NewToken> added = add_markers(tokenizer, wanted, vocabulary);
    if (is_t5) {
        add_lost_pieces(tokenizer, texts, vocabulary, added);
    }
    // The model learns the texts' own spacing, which decoding should not change.
    vocabulary.cleans_up_spaces = vocabulary.cleans_up_spaces && added.empty();
    return {.tokenizer = make_tokenizer(std::move(vocabulary)), .added = std::move(added)};
}

} // namespace verbena
