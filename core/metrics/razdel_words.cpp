// razdel cuts a text into atoms, which are runs of one kind of character, and joins those that belong together.
#include "metrics/rewrite.h"
#include "metrics/words.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

#include <cstdint>
#include <span>

namespace verbena {
namespace {

enum class AtomKind : std::uint8_t { russian, latin, number, punctuation, other };

struct Atom {
    std::u32string_view text;
    AtomKind kind{};

    bool is_in(std::u32string_view marks) const { return is_one_of(text.front(), marks); }
    bool touches(const Atom& next) const { return text.end() == next.text.begin(); }
};

constexpr std::u32string_view dashes = U"‑–—−-";

AtomKind atom_kind(char32_t character) {
    if ((character >= U'А' && character <= U'я') || is_one_of(character, U"Ёё")) {
        return AtomKind::russian;
    }
    if ((character >= U'A' && character <= U'Z') || (character >= U'a' && character <= U'z') ||
        is_one_of(character, U"İıſ")) {
        return AtomKind::latin;
    }
    if (u_isdigit(static_cast<UChar32>(character)) != 0) {
        return AtomKind::number;
    }
    // razdel leaves out the opening brace.
    const bool is_mark = is_one_of(character, U"\\/!#$%&*+,.:;<=>?@^_`|~№…«“‘»”’\"„'()[]}");
    return is_mark || is_one_of(character, dashes) ? AtomKind::punctuation : AtomKind::other;
}

std::vector<Atom> atoms_of(std::u32string_view text) {
    std::vector<Atom> atoms;
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        if (is_space(text[start])) {
            continue;
        }
        const AtomKind kind = atom_kind(text[start]);
        const bool forms_runs = kind != AtomKind::punctuation && kind != AtomKind::other;
        while (forms_runs && end < text.size() && atom_kind(text[end]) == kind) {
            ++end;
        }
        atoms.push_back({.text = text.substr(start, end - start), .kind = kind});
    }
    return atoms;
}

/// Whether the atom at `index` is a mark inside a word or number, as in `что-то`, `3,5` and `1/2`. razdel looks at the
/// neighbours even across spaces.
bool is_inner_mark(std::span<const Atom> atoms, std::size_t index) {
    if (index == 0 || index + 1 == atoms.size()) {
        return false;
    }
    const AtomKind before = atoms[index - 1].kind;
    const AtomKind after = atoms[index + 1].kind;
    if (atoms[index].is_in(dashes) || atoms[index].is_in(U"_")) {
        return before != AtomKind::punctuation && after != AtomKind::punctuation;
    }
    return atoms[index].is_in(U".,/\\") && before == AtomKind::number && after == AtomKind::number;
}

bool is_smiley(std::u32string_view text) {
    return text.size() <= 4 && is_one_of(text.front(), U"=:;") &&
           text.find_first_not_of(U"()", 1) == std::u32string_view::npos;
}

/// Whether two touching atoms are one word by themselves. `joined` is the word so far with `right` added.
bool belong_together(const Atom& left, const Atom& right, std::u32string_view joined) {
    constexpr std::u32string_view endings = U".?!…";
    if (left.kind == AtomKind::punctuation && right.kind == AtomKind::punctuation) {
        return is_smiley(joined) || (left.is_in(endings) && right.is_in(endings)) ||
               (left.is_in(U"-*") && left.text == right.text);
    }
    if (left.kind == AtomKind::other || right.kind == AtomKind::other) {
        const AtomKind neighbour = left.kind == AtomKind::other ? right.kind : left.kind;
        return neighbour != AtomKind::number && neighbour != AtomKind::punctuation;
    }
    return right.is_in(U"!") && to_lower(to_utf8(left.text)) == "yahoo";
}

} // namespace

Words razdel_words(std::string_view text) {
    const std::u32string characters = to_code_points(text);
    const std::vector<Atom> atoms = atoms_of(characters);
    Words words;
    for (std::size_t first = 0, next = 1; first < atoms.size(); first = next++) {
        const auto word_up_to = [&](std::size_t last) {
            return std::u32string_view(atoms[first].text.begin(), atoms[last].text.end());
        };
        while (next < atoms.size() && atoms[next - 1].touches(atoms[next]) &&
               (is_inner_mark(atoms, next - 1) || is_inner_mark(atoms, next) ||
                belong_together(atoms[next - 1], atoms[next], word_up_to(next)))) {
            ++next;
        }
        words.push_back(to_utf8(word_up_to(next - 1)));
    }
    return words;
}

} // namespace verbena
