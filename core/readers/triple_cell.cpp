#include "readers/triple_cell.h"

#include "base/error.h"
#include "base/limits.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <unicode/unistr.h>

#include <algorithm>

namespace verbena {
namespace {

/// Python spells a no-break space `\xa0`, and its JSON spells all that is not ASCII like `\u00e9`.
std::string unescaped(const std::string& spelled) {
    std::string text;
    icu::UnicodeString::fromUTF8(spelled).unescape().toUTF8String(text);
    // ICU gives nothing for a broken escape.
    return text.empty() ? spelled : text;
}

/// The strings of `['a', "b"]`, which is how Python prints a list into a cell. Nothing if `cell` is anything else.
std::optional<std::vector<std::string>> parse_string_list(std::string_view cell) {
    if (!cell.starts_with('[') || !cell.ends_with(']')) {
        return std::nullopt;
    }
    std::vector<std::string> strings;
    char quote = '\0';
    for (std::size_t offset = 1; offset + 1 < cell.size(); ++offset) {
        const char byte = cell[offset];
        if (quote == '\0' && (byte == '\'' || byte == '"')) {
            quote = byte;
            strings.emplace_back();
        } else if (quote == '\0' && std::string_view(", \r\n").find(byte) == std::string_view::npos) {
            return std::nullopt;
        } else if (byte == quote) {
            quote = '\0';
            strings.back() = unescaped(strings.back());
        } else if (quote != '\0') {
            const std::size_t length = byte == '\\' ? 2 : 1;
            strings.back() += cell.substr(offset, length);
            offset += length - 1;
        }
    }
    return quote == '\0' ? std::optional(strings) : std::nullopt;
}

/// Only where a triple follows, since a literal may hold the separator too.
void split_between_triples(std::vector<std::string>& pieces, std::string_view separator) {
    std::vector<std::string> split;
    for (std::string_view rest : pieces) {
        for (bool is_first = true; !rest.empty(); is_first = false) {
            const std::string_view piece = rest.substr(0, rest.find(separator));
            rest.remove_prefix(std::min(rest.size(), piece.size() + separator.size()));
            if (is_first || piece.find('|') != std::string_view::npos) {
                split.emplace_back(piece);
            } else {
                split.back().append(separator).append(piece);
            }
        }
    }
    pieces = std::move(split);
}

} // namespace

Triple require_triple(std::string_view text) {
    std::optional<Triple> triple = parse_triple(text);
    if (!triple) {
        throw Error(phrase("\"%1\" is not a triple; write it as subject | predicate | object."), excerpt(trim(text)));
    }
    return std::move(*triple);
}

std::vector<Triple> parse_triple_cell(std::string_view cell) {
    std::optional<std::vector<std::string>> pieces = parse_string_list(trim(cell));
    if (!pieces) {
        pieces = split_lines(cell);
        // A cell uses one kind of separator.
        for (const std::string_view separator : {" ## ", " && ", "<br>"}) {
            if (pieces->size() == 1) {
                split_between_triples(*pieces, separator);
            }
        }
    }
    std::erase_if(*pieces, is_blank);
    std::vector<Triple> triples;
    std::ranges::transform(*pieces, std::back_inserter(triples), require_triple);
    return triples;
}

void give_shape(Entry& entry) {
    if (entry.triples.size() <= limits::triples_per_entry) {
        set_triples(entry, std::move(entry.triples));
    }
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 80;
    const std::u32string start = to_code_points(text.substr(0, 4 * longest + 4));
    return start.size() > longest ? to_utf8(start.substr(0, longest)) + "…" : to_utf8(start);
}

} // namespace verbena
