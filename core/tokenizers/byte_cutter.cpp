#include "text/unicode.h"
#include "tokenizers/character_set.h"
#include "tokenizers/cutter.h"
#include "tokenizers/segmentation.h"

#include <fmt/format.h>

#include <array>
#include <unordered_map>

namespace verbena {
namespace {

/// GPT-2 spells each byte as a visible character: the byte's own in Latin-1, or else the next free one from U+0100.
class ByteAlphabet {
public:
    ByteAlphabet() {
        char32_t next_free = 0x100;
        for (char32_t byte = 0; byte < letters_.size(); ++byte) {
            const bool is_visible = (byte > U' ' && byte <= U'~') || (byte >= U'¡' && byte != U'\u00AD');
            letters_.at(byte) = is_visible ? byte : next_free++;
            bytes_[letters_.at(byte)] = static_cast<char>(byte);
        }
    }

    std::string spell(std::string_view bytes) const {
        std::u32string letters;
        for (const char byte : bytes) {
            letters += letters_.at(static_cast<unsigned char>(byte));
        }
        return to_utf8(letters);
    }

    /// An added token may have other letters, and then stands for itself.
    std::string read(std::string_view spelling) const {
        std::string bytes;
        for (const char32_t letter : to_code_points(spelling)) {
            const auto found = bytes_.find(letter);
            if (found == bytes_.end()) {
                return std::string(spelling);
            }
            bytes += found->second;
        }
        return bytes;
    }

    std::span<const char32_t> letters() const { return letters_; }

private:
    std::array<char32_t, 256> letters_{};
    std::unordered_map<char32_t, char> bytes_;
};

/// A token may hold a part of a character. Those bytes are shown as `<0xD0>`.
std::string make_readable(std::string_view bytes) {
    std::string text;
    for (std::size_t invalid = find_invalid_utf8(bytes); invalid != std::string_view::npos;
         invalid = find_invalid_utf8(bytes)) {
        text += fmt::format("{}<0x{:02X}>", bytes.substr(0, invalid), static_cast<unsigned char>(bytes[invalid]));
        bytes.remove_prefix(invalid + 1);
    }
    return replace_all(text.append(bytes), " ", space_mark);
}

/// GPT-2's byte-level BPE, which FRED-T5 and RoBERTa use. It can write any text.
class ByteCutter final : public Cutter {
public:
    explicit ByteCutter(const Vocabulary& vocabulary)
        : adds_prefix_space_(vocabulary.adds_prefix_space), pieces_(vocabulary.pieces), merger_(vocabulary, pieces_) {
        for (const char32_t letter : alphabet_.letters()) {
            if (const std::string piece = to_utf8({&letter, 1}); !pieces_.id_of(piece)) {
                throw UnusableVocabulary(phrase("it is byte-level but lacks the byte that is spelled \"%1\""), piece);
            }
        }
    }

    void for_each_word(std::string_view text, const WordVisitor& visit) const override {
        std::string spaced;
        if (adds_prefix_space_ && !text.empty() && !text.starts_with(' ')) {
            text = spaced.append(" ").append(text);
        }
        while (!text.empty()) {
            const std::size_t size = first_word_size(text);
            visit(text.substr(0, size));
            text.remove_prefix(size);
        }
    }

    std::vector<Piece> cut(std::string_view word) const override {
        const std::string spelling = alphabet_.spell(word);
        std::vector<Piece> pieces;
        for (const std::string_view segment : merger_.segment(spelling)) {
            pieces.push_back({.text = make_readable(alphabet_.read(segment)), .id = pieces_.id_of(segment).value()});
        }
        return pieces;
    }

    std::string join(std::span<const std::string_view> spellings) const override {
        std::string bytes;
        for (const std::string_view spelling : spellings) {
            bytes += alphabet_.read(spelling);
        }
        // A model may stop in the middle of a character.
        return to_utf8(to_code_points(bytes));
    }

private:
    /// An English clitic; a run of letters, of digits or of other signs, with the space before it; or white space, less
    /// its last character if a word follows.
    std::size_t first_word_size(std::string_view text) const {
        if (text.starts_with('\'')) {
            for (const std::string_view clitic : {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}) {
                if (text.starts_with(clitic)) {
                    return clitic.size();
                }
            }
        }
        const std::size_t space = text.starts_with(' ') ? 1 : 0;
        for (const CharacterSet* kind : {&letters_, &digits_, &signs_}) {
            if (const std::size_t run = kind->run_of_members(text.substr(space)); run > 0) {
                return space + run;
            }
        }
        const std::size_t run = spaces_.run_of_members(text);
        std::size_t last = run - 1;
        while (last > 0 && U8_IS_TRAIL(text[last])) {
            --last;
        }
        return run == text.size() || last == 0 ? run : last;
    }

    CharacterSet letters_{u"[:L:]"};
    CharacterSet digits_{u"[:N:]"};
    CharacterSet spaces_{u"[:White_Space:]"};
    CharacterSet signs_{u"[^[:L:][:N:][:White_Space:]]"};
    bool adds_prefix_space_;
    ByteAlphabet alphabet_;
    PieceTable pieces_;
    PairMerger merger_;
};

} // namespace

std::unique_ptr<Cutter> make_byte_cutter(const Vocabulary& vocabulary) {
    return std::make_unique<ByteCutter>(vocabulary);
}

} // namespace verbena
