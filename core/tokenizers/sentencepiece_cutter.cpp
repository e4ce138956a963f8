#include "text/unicode.h"
#include "tokenizers/character_map.h"
#include "tokenizers/cutter.h"
#include "tokenizers/segmentation.h"

namespace verbena {
namespace {

/// T5 and XLM-R, which use Unigram, and NLLB and M2M-100, which use BPE.
class SentencePieceCutter final : public Cutter {
public:
    SentencePieceCutter(const Vocabulary& vocabulary, TokenId unknown)
        : family_(vocabulary.family),
          unknown_(unknown),
          collapses_spaces_(!vocabulary.character_map.empty()),
          character_map_(vocabulary.character_map),
          pieces_(vocabulary.pieces) {
        if (!vocabulary.mergeable_pieces.empty()) {
            mergeable_pieces_.emplace(vocabulary.mergeable_pieces);
        }
        if (is_bpe()) {
            merger_.emplace(vocabulary, segments());
        }
    }

    void for_each_word(std::string_view text, const WordVisitor& visit) const override {
        const std::string normal = character_map_.apply(text);
        if (!is_bpe()) {
            std::ranges::for_each(split_at_spaces(normal), std::cref(visit));
            return;
        }
        // To NLLB, a space that no word follows is a token.
        const bool is_nllb = family_ == TokenizerFamily::nllb;
        for (std::size_t start = 0, end = 0; end != normal.size(); start = end + 1) {
            end = std::min(normal.find(' ', start), normal.size());
            if (end > start || (is_nllb && start > 0 && (end == normal.size() || !collapses_spaces_))) {
                visit(std::string_view(normal).substr(start, end - start));
            }
        }
    }

    std::vector<Piece> cut(std::string_view word) const override {
        const std::string marked = std::string(word.starts_with(space_mark) ? "" : space_mark).append(word);
        std::vector<Piece> pieces;
        bool follows_unknown = false;
        for (const std::string_view segment : merger_ ? merger_->segment(marked) : segment_by_scores(marked, pieces_)) {
            const bool is_unknown = !segments().id_of(segment);
            if (!is_unknown || !follows_unknown) {
                pieces.emplace_back();
            }
            pieces.back().text += segment;
            follows_unknown = is_unknown;
        }
        for (Piece& piece : pieces) {
            piece.id = pieces_.id_of(piece.text).value_or(unknown_);
            piece.is_unknown = piece.id == unknown_;
            piece.is_marker = is_sentinel(piece.text);
        }
        return pieces;
    }

    std::string join(std::span<const std::string_view> spellings) const override {
        std::string text;
        // Encoding put a space before the first word of each line.
        for (bool starts_line = true; const std::string_view spelling : spellings) {
            text += replace_all(spelling, space_mark, starts_line ? "" : " ");
            starts_line = spelling == "\n";
        }
        return family_ == TokenizerFamily::m2m100 ? std::string(trim(text)) : text;
    }

private:
    bool is_bpe() const { return family_ == TokenizerFamily::nllb || family_ == TokenizerFamily::m2m100; }

    /// What words are divided into. M2M-100 has no id for some of it.
    const PieceTable& segments() const { return mergeable_pieces_ ? *mergeable_pieces_ : pieces_; }

    TokenizerFamily family_;
    TokenId unknown_;
    bool collapses_spaces_;
    CharacterMap character_map_;
    PieceTable pieces_;
    std::optional<PieceTable> mergeable_pieces_;
    std::optional<PairMerger> merger_;
};

} // namespace

std::unique_ptr<Cutter> make_sentencepiece_cutter(const Vocabulary& vocabulary, TokenId unknown) {
    return std::make_unique<SentencePieceCutter>(vocabulary, unknown);
}

} // namespace verbena
