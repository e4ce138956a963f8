// A model's markers and the notation of triples, left in a text.
#include "checks/specimen.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

/// Marks of tokenizers, of failed decoding, of escaped markup and of typed literals.
constexpr std::array<std::string_view, 15> stray_marks{
    "▁", "⁇", "\uFFFD", "@@", "##", "[UNK]", "[PAD]", "[SEP]", "&quot;", "&apos;", "&amp;", "&#", "^^", "xsd:", "|"};

/// As `<unk>`, `</s>` and `<extra_id_0>` are: a short run without spaces between angle brackets.
std::optional<TextRange> marker_at(std::string_view text, std::size_t offset) {
    constexpr std::size_t longest_marker = 24;
    const std::string_view rest = text.substr(offset + 1, longest_marker);
    const std::size_t end = rest.find_first_of("<> ");
    if (end == 0 || end == std::string_view::npos || rest[end] != '>') {
        return std::nullopt;
    }
    return TextRange{.begin = offset, .end = offset + end + 2};
}

std::vector<TextRange> markers_in(std::string_view text) {
    std::vector<TextRange> markers;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        if (const std::optional<TextRange> marker = marker_at(text, at)) {
            markers.push_back(*marker);
        }
    }
    for (const std::string_view mark : stray_marks) {
        for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + mark.size())) {
            markers.push_back({.begin = at, .end = at + mark.size()});
        }
    }
    std::ranges::sort(markers);
    return markers;
}

/// Runs of words that underscores join, as in `Aarhus_Airport` and NLLB's `cym_Latn`.
std::vector<TextRange> underscored_in(const Specimen& specimen) {
    std::vector<TextRange> runs;
    for (std::size_t place = 1; place < specimen.words.size(); ++place) {
        const TextRange before = specimen.words[place - 1];
        const TextRange word = specimen.words[place];
        if (word.begin != before.end + 1 || specimen.text[before.end] != '_') {
            continue;
        }
        if (runs.empty() || runs.back().end != before.end) {
            runs.push_back(before);
        }
        runs.back().end = word.end;
    }
    return runs;
}

} // namespace

void check_tokens(const Specimen& specimen, TextProblems& problems) {
    std::vector<TextRange> markers = markers_in(specimen.text);
    // A value may hold a bar or a tag. Its type mark is no part of it.
    std::erase_if(markers, [&specimen](TextRange marker) {
        const std::string_view mark = marker.of(specimen.text);
        return mark != "^^" && mark != "xsd:" && is_in_triples(mark, specimen.entry);
    });
    if (!markers.empty()) {
        const Message message(phrase("“%1” is a stray token."), markers.front().of(specimen.text));
        problems.push_back({.check = Check::tokens, .message = message, .words = std::move(markers), .damage = 0.9});
    } else if (std::vector<TextRange> runs = underscored_in(specimen); !runs.empty()) {
        const Message message(phrase("“%1” still has its underscores."), quotation_of(runs.front().of(specimen.text)));
        problems.push_back({.check = Check::tokens, .message = message, .words = std::move(runs), .damage = 0.2});
    }
}

} // namespace verbena
