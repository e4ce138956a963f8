// Text to a model's tokens and back, with the ids that Transformers gives.
#pragma once

#include "base/files.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

using TokenId = std::int32_t;
using Tokens = std::vector<TokenId>;

/// A token as a user sees it.
struct Piece {
    /// The vocabulary's spelling, with `▁` for a space; for an unknown token, the characters that it swallows.
    std::string text;
    TokenId id = 0;
    /// The model can neither read nor write these characters.
    bool is_unknown = false;
    /// A marker such as `<extra_id_2>` or `</s>`.
    bool is_marker = false;
};

struct Vocabulary;

/// Immutable, so one tokenizer serves many threads.
class Tokenizer {
public:
    virtual ~Tokenizer() = default;

    /// Ends with `end_token`. BERT's and RoBERTa's also start with `[CLS]` or `<s>`. NLLB's lack the language token.
    virtual Tokens encode(std::string_view text) const = 0;
    /// The same tokens as `encode`.
    virtual std::vector<Piece> pieces(std::string_view text) const = 0;
    /// Leaves out padding, the tokens that frame a text, languages, unknown tokens and ids past the vocabulary. Other
    /// markers stay visible.
    virtual std::string decode(std::span<const TokenId> tokens) const = 0;

    /// One more than the highest id.
    virtual std::size_t size() const = 0;
    /// `</s>` or `[SEP]`.
    virtual TokenId end_token() const = 0;
    /// Whether a marker such as `<LM>` is one token.
    virtual bool has_token(std::string_view marker) const = 0;

    /// The tags of the languages that NLLB or M2M-100 translates, sorted. Other families have none.
    virtual std::vector<std::string> languages() const = 0;
    /// The token for a tag such as `cy` or `pt-BR`, or for the model's own code, such as `cym_Latn`.
    virtual std::optional<TokenId> language_token(std::string_view tag) const = 0;

    virtual const Vocabulary& vocabulary() const = 0;
    /// Writes the files from which both Verbena and Transformers load this tokenizer.
    virtual void save(const fs::path& folder) const = 0;
};

/// Loads the tokenizer of a model folder: that of T5, mT5, FRED-T5, NLLB, M2M-100, BERT or RoBERTa.
std::unique_ptr<Tokenizer> load_tokenizer(const fs::path& folder);

/// Learns a SentencePiece vocabulary of up to `size` pieces that covers every character of `texts`. It is laid out as
/// T5's: padding 0, end of text 1, unknown 2, and the `<extra_id_N>` markers last.
std::unique_ptr<Tokenizer> learn_tokenizer(std::span<const std::string> texts, std::size_t size);

} // namespace verbena
