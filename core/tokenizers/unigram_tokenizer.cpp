#include "tokenizers/unigram_tokenizer.h"

#include "text/unicode.h"
#include "tokenizers/added_tokens.h"
#include "tokenizers/sentencepiece_model.h"

#include <sentencepiece_processor.h>

#include <algorithm>
#include <iterator>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>
#include <utility>

namespace verbena {
namespace {

/// Transformers' `clean_up_tokenization_spaces`, in its order.
std::string clean_up_spaces(std::string text) {
    for (const std::string_view spaced : {" .", " ?", " !", " ,", " ' ", " n't", " 'm", " 's", " 've", " 're"}) {
        text = replace_all(text, spaced, trim(spaced));
    }
    return text;
}

/// Cuts words into pieces. A corpus repeats its words, so each is cut once and remembered.
class WordCutter {
public:
    explicit WordCutter(const Vocabulary& vocabulary) {
        if (const auto status = processor_.LoadFromSerializedProto(build_sentencepiece_model(vocabulary));
            !status.ok()) {
            throw UnusableVocabulary(phrase("SentencePiece refuses it (%1)"), status.message());
        }
    }

    void for_each_piece(std::string_view word, const auto& visit) const {
        std::string key(word);
        {
            const std::shared_lock lock(mutex_);
            if (const auto known = known_words_.find(key); known != known_words_.end()) {
                std::ranges::for_each(known->second, visit);
                return;
            }
        }
        std::vector<Piece> pieces = cut(word);
        std::ranges::for_each(pieces, visit);
        const std::unique_lock lock(mutex_);
        if (known_words_.size() < most_known_words) {
            known_words_.emplace(std::move(key), std::move(pieces));
        }
    }

private:
    static constexpr std::size_t most_known_words = 100'000;

    std::vector<Piece> cut(std::string_view word) const {
        std::vector<Piece> pieces;
        const auto encoded = processor_.EncodeAsImmutableProto(word);
        for (const auto& piece : encoded.pieces()) {
            const auto id = static_cast<TokenId>(piece.id());
            pieces.push_back({.text = piece.piece(),
                              .id = id,
                              .is_unknown = id == unknown_id,
                              .is_marker = is_sentinel(piece.piece())});
        }
        return pieces;
    }

    sentencepiece::SentencePieceProcessor processor_;
    mutable std::shared_mutex mutex_;
    mutable std::unordered_map<std::string, std::vector<Piece>> known_words_;
};

class UnigramTokenizer final : public Tokenizer {
public:
    explicit UnigramTokenizer(Vocabulary vocabulary)
        : vocabulary_(std::move(vocabulary)), added_tokens_(vocabulary_.added_tokens), cutter_(vocabulary_) {
        for (const ScoredPiece& piece : vocabulary_.pieces) {
            spellings_.emplace_back(piece.text);
        }
        for (const AddedToken& token : vocabulary_.added_tokens) {
            const auto index = static_cast<std::size_t>(token.id);
            spellings_.resize(std::max(spellings_.size(), index + 1));
            spellings_[index] = token.text;
        }
    }

    Tokens encode(std::string_view text) const override {
        Tokens tokens;
        for_each_piece(text, [&](const Piece& piece) { tokens.push_back(piece.id); });
        return tokens;
    }

    std::vector<Piece> pieces(std::string_view text) const override {
        std::vector<Piece> pieces;
        for_each_piece(text, [&](const Piece& piece) { pieces.push_back(piece); });
        return pieces;
    }

    std::string decode(std::span<const TokenId> tokens) const override {
        std::string text;
        std::string_view space;
        for (const TokenId id : tokens) {
            if (id > unknown_id && id < std::ssize(spellings_)) {
                // The first token's space is the one that encoding put before the text.
                text += replace_all(spellings_[static_cast<std::size_t>(id)], "▁", std::exchange(space, " "));
            }
        }
        return vocabulary_.cleans_up_spaces ? clean_up_spaces(std::move(text)) : text;
    }

    std::size_t size() const override { return spellings_.size(); }
    TokenId end_token() const override { return end_id; }
    bool has_token(std::string_view marker) const override { return encode(marker).size() == 2; }

    std::vector<std::string> languages() const override { return {}; }
    std::optional<TokenId> language_token(std::string_view /*tag*/) const override { return std::nullopt; }

    const Vocabulary& vocabulary() const override { return vocabulary_; }
    void save(const fs::path& folder) const override { write_vocabulary(folder, vocabulary_); }

private:
    void for_each_piece(std::string_view text, const auto& visit) const {
        for (const auto& [stretch, token] : added_tokens_.split(text)) {
            for (const std::string_view word : split_at_spaces(stretch)) {
                cutter_.for_each_piece(word, visit);
            }
            if (token != nullptr) {
                visit(Piece{.text = token->text, .id = token->id, .is_marker = token->is_special});
            }
        }
        visit(Piece{.text = vocabulary_.pieces[end_id].text, .id = end_id, .is_marker = true});
    }

    Vocabulary vocabulary_;
    AddedTokenFinder added_tokens_;
    WordCutter cutter_;
    /// By id; they point into `vocabulary_`.
    std::vector<std::string_view> spellings_;
};

} // namespace

std::unique_ptr<Tokenizer> make_unigram_tokenizer(Vocabulary vocabulary) {
    return std::make_unique<UnigramTokenizer>(std::move(vocabulary));
}

std::unique_ptr<Tokenizer> load_tokenizer(const fs::path& folder) {
    try {
        return make_unigram_tokenizer(read_vocabulary(folder));
    } catch (const UnusableVocabulary& reason) {
        throw Error(phrase("Cannot use the tokenizer in %1: %2; Verbena needs that of a T5, Flan-T5 or mT5 model."),
                    folder, reason.message());
    }
}

} // namespace verbena
