#include "actions/inside/source_tokens.h"

#include "text/unicode.h"
#include "tokenizers/vocabulary.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>

namespace verbena {
namespace {

/// The bytes that a piece stands for, without its spaces. A part of a character is spelled like `<0xD0>`.
std::string bytes_of(const Piece& piece) {
    constexpr std::string_view byte_start = "<0x";
    constexpr std::size_t spelled_size = 6;
    constexpr int hexadecimal = 16;
    std::string bytes;
    const std::string spaced = replace_all(piece.text, space_mark, " ");
    for (const std::string_view word : split_at_spaces(spaced)) {
        bytes += word;
    }
    for (std::size_t at = bytes.find(byte_start); at != std::string::npos && at + spelled_size <= bytes.size();
         at = bytes.find(byte_start, at + 1)) {
        unsigned value = 0;
        std::from_chars(&bytes[at + byte_start.size()], &bytes[at + spelled_size - 1], value, hexadecimal);
        bytes.replace(at, spelled_size, 1, static_cast<char>(value));
    }
    return bytes;
}

/// A text without its white space.
struct SqueezedText {
    explicit SqueezedText(std::string_view text) {
        for (const std::string_view word : split_at_spaces(text)) {
            bytes += word;
            for (const char& byte : word) {
                offsets.push_back(static_cast<std::size_t>(&byte - text.data()));
            }
        }
        offsets.push_back(text.size());
    }

    std::string bytes;
    /// Where each byte stood, and then the text's end.
    std::vector<std::size_t> offsets;
};

/// The fewest bytes to pass over in each of two texts that start differently, after which they agree again.
std::pair<std::size_t, std::size_t> skips_to_agreement(std::string_view spelled, std::string_view text) {
    constexpr std::size_t agreement = 3;
    constexpr std::size_t most_skipped = 200;
    for (std::size_t total = 1; total <= most_skipped; ++total) {
        for (std::size_t in_spelled = 0; in_spelled <= std::min(total, spelled.size()); ++in_spelled) {
            const std::size_t in_text = total - in_spelled;
            if (in_text <= text.size() && spelled.substr(in_spelled, agreement) == text.substr(in_text, agreement)) {
                return {in_spelled, in_text};
            }
        }
    }
    return {1, std::min<std::size_t>(1, text.size())};
}

/// For each byte of `spelled`, its place in `text`. They differ where the tokenizer normalises: `²` is spelled `2`.
std::vector<std::size_t> align_bytes(std::string_view spelled, std::string_view text) {
    std::vector<std::size_t> places;
    std::size_t place = 0;
    while (places.size() < spelled.size()) {
        if (place < text.size() && spelled[places.size()] == text[place]) {
            places.push_back(place++);
            continue;
        }
        const auto [in_spelled, in_text] = skips_to_agreement(spelled.substr(places.size()), text.substr(place));
        for (std::size_t skipped = 0; skipped < in_spelled; ++skipped) {
            places.push_back(place + (skipped * in_text / in_spelled));
        }
        place += in_text;
    }
    return places;
}

TextRange in_whole_characters(TextRange range, std::string_view text) {
    const auto is_inside = [text](std::size_t offset) { return offset < text.size() && U8_IS_TRAIL(text[offset]); };
    while (range.begin > 0 && is_inside(range.begin)) {
        --range.begin;
    }
    while (is_inside(range.end)) {
        ++range.end;
    }
    return range;
}

/// A token that is only a space goes with what follows it.
std::optional<std::size_t> triple_at(TextRange range, std::span<const TermSpan> spans) {
    range.end = std::max(range.end, range.begin + 1);
    const auto span = std::ranges::find_if(spans, [range](const TermSpan& term) { return term.range.overlaps(range); });
    return span != spans.end() ? std::optional(span->triple) : std::nullopt;
}

} // namespace

std::vector<SourceToken> locate_tokens(const SpannedPrompt& prompt, const Tokenizer& tokenizer) {
    const std::vector<Piece> pieces = tokenizer.pieces(prompt.text);
    std::string spelled;
    std::vector<TextRange> in_spelled;
    for (const Piece& piece : pieces) {
        const std::size_t begin = spelled.size();
        spelled += &piece == &pieces.back() ? "" : bytes_of(piece);
        in_spelled.push_back({.begin = begin, .end = spelled.size()});
    }
    const SqueezedText squeezed(prompt.text);
    const std::vector<std::size_t> places = align_bytes(spelled, squeezed.bytes);
    const auto offset_of = [&](std::size_t byte) {
        return byte < places.size() ? squeezed.offsets[places[byte]] : prompt.text.size();
    };

    std::vector<SourceToken> tokens;
    tokens.reserve(pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const auto [first, end] = in_spelled[index];
        const std::size_t range_end =
            first == end ? offset_of(first) : std::min(offset_of(end - 1) + 1, prompt.text.size());
        const TextRange range = in_whole_characters({.begin = offset_of(first), .end = range_end}, prompt.text);
        tokens.push_back({.piece = pieces[index], .range = range, .triple = triple_at(range, prompt.spans)});
    }
    return tokens;
}

} // namespace verbena
