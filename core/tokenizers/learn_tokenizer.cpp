#include "text/unicode.h"
#include "tokenizers/added_tokens.h"
#include "tokenizers/learn_pieces.h"
#include "tokenizers/tokenizer.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

WordFrequencies words_between_markers(std::span<const std::string> texts) {
    Vocabulary markers;
    add_t5_tokens(markers, standard_sentinels);
    const AddedTokenFinder finder(markers.added_tokens);
    WordFrequencies words;
    for (const std::string& text : texts) {
        for (const auto& stretch : finder.split(text)) {
            for (const std::string_view word : split_at_spaces(stretch.text)) {
                ++words[std::string(word)];
            }
        }
    }
    return words;
}

} // namespace

std::unique_ptr<Tokenizer> learn_tokenizer(std::span<const std::string> texts, std::size_t size) {
    const WordFrequencies words = words_between_markers(texts);
    if (words.empty()) {
        throw Error(phrase("There is no text to learn a vocabulary from."));
    }
    const LearnedPieces learned =
        learn_pieces(words, size - std::min(size, standard_sentinels), PieceNormalisation::nfkc);
    if (learned.pieces.empty()) {
        throw Error(phrase("Cannot learn a vocabulary of %1 pieces from these texts, most likely because they have too "
                           "many different characters; train a pretrained model instead."),
                    size);
    }
    double all_uses = 0;
    for (const LearnedPiece& piece : learned.pieces) {
        all_uses += static_cast<double>(piece.uses + 1);
    }

    // Pieces that were only steps towards longer ones would be rows that the model never trains.
    Vocabulary vocabulary{.character_map = learned.character_map};
    for (const auto& [text, uses] : learned.pieces) {
        if (vocabulary.pieces.size() < t5_reserved_pieces.size() || uses > 0 || to_code_points(text).size() == 1) {
            vocabulary.pieces.push_back(
                {.text = text, .score = static_cast<float>(std::log(static_cast<double>(uses + 1) / all_uses))});
        }
    }
    add_t5_tokens(vocabulary, standard_sentinels);
    return make_tokenizer(std::move(vocabulary));
}

} // namespace verbena
