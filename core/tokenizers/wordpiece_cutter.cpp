#include "text/unicode.h"
#include "tokenizers/character_set.h"
#include "tokenizers/cutter.h"
#include "tokenizers/piece_table.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

namespace verbena {
namespace {

constexpr std::string_view continuation_mark = "##";

std::string without_accents(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string decomposed;
    icu::StringByteSink sink(&decomposed);
    icu::Normalizer2::getNFDInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
    std::u32string characters = to_code_points(decomposed);
    std::erase_if(characters,
                  [](char32_t character) { return u_charType(static_cast<UChar32>(character)) == U_NON_SPACING_MARK; });
    return to_utf8(characters);
}

/// BERT's WordPiece.
class WordPieceCutter final : public Cutter {
public:
    WordPieceCutter(const Vocabulary& vocabulary, TokenId unknown)
        : vocabulary_(&vocabulary), unknown_(unknown), pieces_(vocabulary.pieces) {}

    void for_each_word(std::string_view text, const WordVisitor& visit) const override {
        text.remove_prefix(spaces_.run_of_members(text));
        while (!text.empty()) {
            const std::size_t size = spaces_.run_of_others(text);
            visit(text.substr(0, size));
            text.remove_prefix(size + spaces_.run_of_members(text.substr(size)));
        }
    }

    std::vector<Piece> cut(std::string_view word) const override {
        const std::string normal = normalise(word);
        std::vector<Piece> pieces;
        for (const std::string_view part : split_at_spaces(normal)) {
            const std::vector<Piece> found = cut_greedily(part);
            pieces.insert(pieces.end(), found.begin(), found.end());
        }
        return pieces;
    }

    std::string join(std::span<const std::string_view> spellings) const override {
        std::string text;
        for (const std::string_view spelling : spellings) {
            if (text.empty()) {
                text = spelling;
            } else if (spelling.starts_with(continuation_mark)) {
                text += spelling.substr(continuation_mark.size());
            } else {
                text += clean_up_spaces(std::string(" ").append(spelling));
            }
        }
        return text;
    }

private:
    /// Also puts spaces around the characters that stand alone.
    std::string normalise(std::string_view word) const {
        std::u32string normal;
        for (const char32_t character :
             to_code_points(vocabulary_->strips_accents ? without_accents(word) : std::string(word))) {
            if (punctuation_.contains(character) || (vocabulary_->separates_chinese && chinese_.contains(character))) {
                normal += {U' ', character, U' '};
            } else if (!dropped_.contains(character)) {
                // One by one, so that a final sigma is like any other.
                normal += vocabulary_->lowers_case ? to_code_points(to_lower(to_utf8({&character, 1})))
                                                   : std::u32string{character};
            }
        }
        return to_utf8(normal);
    }

    /// Takes the longest piece again and again. If that fails anywhere, the whole word is unknown.
    std::vector<Piece> cut_greedily(std::string_view word) const {
        constexpr std::size_t most_characters = 100;
        std::vector<Piece> pieces;
        if (to_code_points(word).size() <= most_characters) {
            std::string_view rest = word;
            std::string_view mark;
            while (auto piece = longest_piece(mark, rest)) {
                rest.remove_prefix(piece->text.size() - mark.size());
                pieces.push_back(std::move(*piece));
                mark = continuation_mark;
            }
            if (rest.empty()) {
                return pieces;
            }
        }
        return {{.text = std::string(word), .id = unknown_, .is_unknown = true}};
    }

    std::optional<Piece> longest_piece(std::string_view mark, std::string_view rest) const {
        std::string text = std::string(mark).append(rest.substr(0, pieces_.longest()));
        for (; text.size() > mark.size(); text.pop_back()) {
            if (const auto id = pieces_.id_of(text)) {
                return Piece{.text = std::move(text), .id = *id};
            }
        }
        return std::nullopt;
    }

    CharacterSet spaces_{uR"([[[:White_Space:]-[:Cc:]]\t\n\r])"};
    CharacterSet dropped_{uR"([[:Cc:][:Cf:][:Co:]\uFFFD])"};
    CharacterSet punctuation_{u"[[:P:][[:ASCII:]&[:S:]]]"};
    CharacterSet chinese_{uR"([\u3400-\u4DBF\u4E00-\u9FFF\uF900-\uFAFF\U00020000-\U0002A6DF\U0002A700-\U0002B81F)"
                          uR"(\U0002B920-\U0002CEAF\U0002F800-\U0002FA1F])"};
    const Vocabulary* vocabulary_;
    TokenId unknown_;
    PieceTable pieces_;
};

} // namespace

std::unique_ptr<Cutter> make_wordpiece_cutter(const Vocabulary& vocabulary, TokenId unknown) {
    return std::make_unique<WordPieceCutter>(vocabulary, unknown);
}

} // namespace verbena
