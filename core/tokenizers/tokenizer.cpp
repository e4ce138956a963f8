#include "tokenizers/tokenizer.h"

#include "text/unicode.h"
#include "tokenizers/added_tokens.h"
#include "tokenizers/cutter.h"
#include "tokenizers/language_tokens.h"
#include "tokenizers/vocabulary_files.h"

#include <algorithm>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>
#include <utility>

namespace verbena {
namespace {

/// A corpus repeats its words, so each is cut once and remembered.
class KnownWords {
public:
    void for_each_piece(std::string_view word, const Cutter& cutter, const auto& visit) const {
        {
            const std::shared_lock lock(mutex_);
            if (const auto known = pieces_.find(word); known != pieces_.end()) {
                std::ranges::for_each(known->second, visit);
                return;
            }
        }
        std::vector<Piece> pieces = cutter.cut(word);
        std::ranges::for_each(pieces, visit);
        const std::unique_lock lock(mutex_);
        if (pieces_.size() < most_words) {
            pieces_.emplace(word, std::move(pieces));
        }
    }

private:
    static constexpr std::size_t most_words = 100'000;

    struct Hash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name
    };

    mutable std::shared_mutex mutex_;
    mutable std::unordered_map<std::string, std::vector<Piece>, Hash, std::equal_to<>> pieces_;
};

Piece required_token(const Vocabulary& vocabulary, std::string_view text) {
    const std::optional<TokenId> id = find_token(vocabulary, text);
    if (!id) {
        throw UnusableVocabulary(phrase("it lacks the token %1"), text);
    }
    return {.text = std::string(text), .id = *id, .is_marker = true};
}

std::unique_ptr<Cutter> make_cutter(const Vocabulary& vocabulary) {
    if (vocabulary.family == TokenizerFamily::fred || vocabulary.family == TokenizerFamily::roberta) {
        return make_byte_cutter(vocabulary);
    }
    const TokenId unknown = required_token(vocabulary, framing_tokens(vocabulary.family).unknown).id;
    return vocabulary.family == TokenizerFamily::bert ? make_wordpiece_cutter(vocabulary, unknown)
                                                      : make_sentencepiece_cutter(vocabulary, unknown);
}

/// BERTScore's models, whose texts bert-score trims and Transformers frames at both ends.
bool is_encoder(TokenizerFamily family) {
    return family == TokenizerFamily::bert || family == TokenizerFamily::roberta ||
           family == TokenizerFamily::xlm_roberta;
}

/// FRED-T5's files do not call `<LM>` special.
bool is_marker(const AddedToken& token) {
    return token.is_special || (token.text.starts_with('<') && token.text.ends_with('>'));
}

class VocabularyTokenizer final : public Tokenizer {
public:
    explicit VocabularyTokenizer(Vocabulary vocabulary)
        : vocabulary_(std::move(vocabulary)),
          added_tokens_(vocabulary_.added_tokens),
          languages_(vocabulary_),
          cutter_(make_cutter(vocabulary_)),
          end_(required_token(vocabulary_, framing_tokens(vocabulary_.family).end)),
          spellings_(count_tokens(vocabulary_)) {
        const auto [padding, start, end, unknown] = framing_tokens(vocabulary_.family);
        if (is_encoder(vocabulary_.family)) {
            start_ = required_token(vocabulary_, start);
        }
        std::ranges::transform(vocabulary_.pieces, spellings_.begin(), &ScoredPiece::text);
        for (const AddedToken& token : vocabulary_.added_tokens) {
            spellings_[static_cast<std::size_t>(token.id)] =
                languages_.contains(token.id) ? std::string_view() : std::string_view(token.text);
        }
        for (const std::string_view hidden : {padding, start, end, unknown}) {
            std::ranges::replace(spellings_, hidden, std::string_view());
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
        std::vector<std::string_view> shown;
        for (const TokenId id : tokens) {
            if (const auto index = static_cast<std::size_t>(id); index < size() && !spellings_[index].empty()) {
                shown.push_back(spellings_[index]);
            }
        }
        const std::string text = cutter_->join(shown);
        return vocabulary_.cleans_up_spaces ? clean_up_spaces(text) : text;
    }

    std::size_t size() const override { return spellings_.size(); }
    TokenId end_token() const override { return end_.id; }

    bool has_token(std::string_view marker) const override {
        const std::vector<Piece> found = pieces(marker);
        const std::size_t first = start_ ? 1 : 0;
        return found.size() == first + 2 && (found[first].text == marker || decode({&found[first].id, 1}) == marker) &&
               !found[first].is_unknown;
    }

    std::vector<std::string> languages() const override { return languages_.tags(); }
    std::optional<TokenId> language_token(std::string_view tag) const override { return languages_.find(tag); }

    const Vocabulary& vocabulary() const override { return vocabulary_; }
    void save(const fs::path& folder) const override { write_vocabulary(folder, vocabulary_); }

private:
    void for_each_piece(std::string_view text, const auto& visit) const {
        if (start_) {
            visit(*start_);
            text = trim(text);
        }
        for (const auto& [stretch, token] : added_tokens_.split(text)) {
            cutter_->for_each_word(stretch,
                                   [&](std::string_view word) { known_words_.for_each_piece(word, *cutter_, visit); });
            if (token != nullptr) {
                visit(Piece{.text = token->text, .id = token->id, .is_marker = is_marker(*token)});
            }
        }
        visit(end_);
    }

    Vocabulary vocabulary_;
    AddedTokenFinder added_tokens_;
    LanguageTokens languages_;
    std::unique_ptr<Cutter> cutter_;
    KnownWords known_words_;
    std::optional<Piece> start_;
    Piece end_;
    /// By id, and empty for those that `decode` leaves out. They point into `vocabulary_`.
    std::vector<std::string_view> spellings_;
};

} // namespace

std::string clean_up_spaces(std::string text) {
    for (const std::string_view spaced : {" .", " ?", " !", " ,", " ' ", " n't", " 'm", " 's", " 've", " 're"}) {
        text = replace_all(text, spaced, trim(spaced));
    }
    return text;
}

std::unique_ptr<Tokenizer> make_tokenizer(Vocabulary vocabulary) {
    return std::make_unique<VocabularyTokenizer>(std::move(vocabulary));
}

std::unique_ptr<Tokenizer> load_tokenizer(const fs::path& folder) {
    try {
        return make_tokenizer(read_vocabulary(folder));
    } catch (const UnusableVocabulary& reason) {
        throw Error(phrase("Cannot use the tokenizer in %1: %2; Verbena needs the intact files of a T5, mT5, FRED-T5, "
                           "NLLB, M2M-100, BERT or RoBERTa model."),
                    folder, reason.message());
    }
}

} // namespace verbena
