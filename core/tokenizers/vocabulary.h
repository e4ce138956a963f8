// Everything that defines a T5 tokenizer, and the files that it is kept in.
#pragma once

#include "base/error.h"
#include "tokenizers/tokenizer.h"

#include <string>
#include <string_view>
#include <vector>

namespace verbena {

inline constexpr TokenId padding_id = 0;
inline constexpr TokenId end_id = 1;
inline constexpr TokenId unknown_id = 2;

struct ScoredPiece {
    std::string text;
    /// A log-probability. A word is cut into the pieces with the highest sum.
    double score = 0;
};

/// A token that is found as it is written, before the rest of the text is normalised and cut.
struct AddedToken {
    std::string text;
    TokenId id = 0;
    bool is_special = false;
};

struct Vocabulary {
    /// In the order of their ids.
    std::vector<ScoredPiece> pieces;
    /// SentencePiece's compiled rules of normalisation; empty for none.
    std::string character_map;
    /// Each has the id of a piece, or one that follows the pieces.
    std::vector<AddedToken> added_tokens;
    /// Whether decoding removes the space before punctuation and English clitics.
    bool cleans_up_spaces = false;
};

/// Says what is wrong as a clause, which `load_tokenizer` puts in a sentence that names the folder.
class UnusableVocabulary : public Error {
public:
    using Error::Error;
};

/// How many `<extra_id_N>` markers T5 has.
inline constexpr std::size_t standard_sentinels = 100;

/// Whether `piece` is `<extra_id_N>`, or `▁<extra_id_N>` as mT5 has it.
bool is_sentinel(std::string_view piece);

/// Adds `<pad>`, `</s>`, `<unk>` and the first `sentinels` markers as special tokens. Those that are no pieces yet are
/// appended, the lowest number last.
void add_standard_tokens(Vocabulary& vocabulary, std::size_t sentinels);

/// Like Transformers, prefers `tokenizer.json` to `spiece.model`.
Vocabulary read_vocabulary(const fs::path& folder);

/// Writes `tokenizer.json` and `tokenizer_config.json`.
void write_vocabulary(const fs::path& folder, const Vocabulary& vocabulary);

} // namespace verbena
