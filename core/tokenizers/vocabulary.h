// Everything that defines a tokenizer, whatever files it came from.
#pragma once

#include "base/error.h"
#include "tokenizers/tokenizer.h"

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

/// `t5` also stands for mT5, and `fred` for any T5 with GPT-2's kind of tokenizer.
enum class TokenizerFamily : std::uint8_t { t5, fred, nllb, m2m100, bert, roberta, xlm_roberta };

/// How SentencePiece, and `Piece::text`, spell a space.
inline constexpr std::string_view space_mark = "▁";

struct ScoredPiece {
    std::string text;
    /// Unigram cuts a word into the pieces with the highest sum. SentencePiece's BPE merges the highest first.
    double score = 0;
};

/// Two pieces that BPE joins.
struct PieceMerge {
    std::string joined;
    std::size_t left_size = 0;
};

/// A token that is found as it is written, before the rest of the text is normalised and cut.
struct AddedToken {
    std::string text;
    TokenId id = 0;
    bool is_special = false;
    bool swallows_space_before = false;
    bool swallows_space_after = false;
};

struct Vocabulary {
    TokenizerFamily family = TokenizerFamily::t5;
    /// In the order of their ids.
    std::vector<ScoredPiece> pieces;
    /// Each has the id of a piece, or one that follows the pieces.
    std::vector<AddedToken> added_tokens;

    /// BPE has either its merges, the first one first, or the pieces of a SentencePiece model, which imply them.
    std::vector<PieceMerge> merges;
    std::vector<ScoredPiece> mergeable_pieces;

    /// SentencePiece's compiled rules of normalisation; empty for none.
    std::string character_map;
    /// Whether a byte-level tokenizer puts a space before the first word.
    bool adds_prefix_space = false;
    /// BERT's normalisation.
    bool lowers_case = false;
    bool strips_accents = false;
    bool separates_chinese = false;
    /// Whether decoding removes the space before punctuation and English clitics.
    bool cleans_up_spaces = false;

    /// The content of each file, by name, for the families whose pieces never change and are saved as they came.
    std::map<std::string, std::string> files;
};

/// Says what is wrong as a clause, which `load_tokenizer` puts in a sentence that names the folder.
class UnusableVocabulary : public Error {
public:
    using Error::Error;
};

/// The tokens that frame and pad a text.
struct FramingTokens {
    std::string_view padding = "<pad>";
    std::string_view start = "<s>";
    std::string_view end = "</s>";
    std::string_view unknown = "<unk>";
};

FramingTokens framing_tokens(TokenizerFamily family);

/// One more than the highest id.
std::size_t count_tokens(const Vocabulary& vocabulary);

/// The id of an added token or, by a slow search, of a piece.
std::optional<TokenId> find_token(const Vocabulary& vocabulary, std::string_view text);

/// Does nothing if a token of that text has been added.
void add_token(Vocabulary& vocabulary, AddedToken token);

/// Makes a special token of the piece `text`, or of a new id if there is no such piece.
void add_special_token(Vocabulary& vocabulary, std::string_view text);

/// The pieces with which T5's vocabulary starts.
inline constexpr std::array<std::string_view, 3> t5_reserved_pieces{"<pad>", "</s>", "<unk>"};

/// How many `<extra_id_N>` markers T5 has.
inline constexpr std::size_t standard_sentinels = 100;

std::string sentinel(std::size_t number);

/// Whether `piece` is `<extra_id_N>`, or `▁<extra_id_N>` as mT5 has it.
bool is_sentinel(std::string_view piece);

/// Adds T5's reserved pieces and its first `sentinels` markers as special tokens. Those that are no pieces yet are
/// appended, the lowest number last.
void add_t5_tokens(Vocabulary& vocabulary, std::size_t sentinels);

std::unique_ptr<Tokenizer> make_tokenizer(Vocabulary vocabulary);

} // namespace verbena
