#include "facts/lexicon.h"

#include "base/hash.h"
#include "prompts/wording.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

bool is_same_saying(const Saying& first, const Saying& second) {
    return first.kind == second.kind &&
           letters_of(without_literal_marks(first.term)) == letters_of(without_literal_marks(second.term)) &&
           letters_of(first.words) == letters_of(second.words);
}

void erase_saying(std::vector<Saying>& sayings, const Saying& saying) {
    std::erase_if(sayings, [&saying](const Saying& other) { return is_same_saying(saying, other); });
}

/// An edit is stored as one line, whose last bar starts the words.
Saying as_users(const Saying& saying) {
    return {.kind = saying.kind,
            .term = replace_all(saying.term, "\n", " "),
            .words = replace_all(replace_all(saying.words, "\n", " "), "|", "/")};
}

void append_edits(std::string& text, char sign, std::span<const Saying> sayings) {
    for (const Saying& saying : sayings) {
        text += std::string{sign, ' '}.append(name_of(saying.kind)) + " | " + saying.term + " | " + saying.words + '\n';
    }
}

/// Cuts at the first bar and the last, since an object may hold bars.
std::optional<Saying> parse_saying(std::string_view line) {
    const std::size_t first = line.find('|');
    const std::size_t last = line.rfind('|');
    const auto kind = enum_named<SayingKind>(to_lower(trim(line.substr(0, first))));
    if (first == last || !kind) {
        return std::nullopt;
    }
    const Saying saying{.kind = *kind,
                        .term = std::string(trim(line.substr(first + 1, last - first - 1))),
                        .words = std::string(trim(line.substr(last + 1)))};
    return saying.term.empty() || saying.words.empty() ? std::nullopt : std::optional(saying);
}

} // namespace

std::uint64_t triple_set_key(std::span<const Triple> triples) {
    std::uint64_t key = 0;
    for (const Triple& triple : triples) {
        key += stable_hash(to_text(triple));
    }
    return key;
}

void LexiconEdits::add(const Saying& saying) {
    Saying own = as_users(saying);
    erase_saying(removed, own);
    erase_saying(added, own);
    added.push_back(std::move(own));
}

void LexiconEdits::remove(const Saying& saying) {
    Saying own = as_users(saying);
    erase_saying(added, own);
    erase_saying(removed, own);
    removed.push_back(std::move(own));
}

std::string to_text(const LexiconEdits& edits) {
    std::string text;
    append_edits(text, '+', edits.added);
    append_edits(text, '-', edits.removed);
    return text;
}

LexiconEdits parse_lexicon_edits(std::string_view text, std::string_view name) {
    LexiconEdits edits;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view line = trim(text.substr(0, end));
        text.remove_prefix(end);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const std::optional<Saying> saying = parse_saying(line.substr(1));
        if (!saying || (line.front() != '+' && line.front() != '-')) {
            throw Error(phrase("Line %1 of %2 is no edit of a lexicon. Write it as “+ entity | Wales | Cymru”, with "
                               "“-” to take a saying away and “predicate” for a predicate."),
                        number, name);
        }
        (line.front() == '+' ? edits.added : edits.removed).push_back(*saying);
    }
    return edits;
}

Lexicon with_edits(Lexicon lexicon, const LexiconEdits& edits) {
    for (const Saying& saying : edits.removed) {
        erase_saying(lexicon, saying);
    }
    for (const Saying& saying : edits.added) {
        erase_saying(lexicon, saying);
    }
    lexicon.insert(lexicon.begin(), edits.added.begin(), edits.added.end());
    std::ranges::stable_sort(lexicon, {}, [](const Saying& saying) { return std::tie(saying.kind, saying.term); });
    return lexicon;
}

} // namespace verbena
