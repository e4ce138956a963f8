#include "facts/language/forms.h"

#include "facts/language/language_rules.h"
#include "text/characters.h"
#include "text/folding.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

/// The part of `word` in `text` that its clitics lean on.
TextRange host_of(TextRange word, std::string_view text, const LanguageRules& rules) {
    const FoldedText folded(word.of(text));
    const std::string_view host = rules.without_clitics(folded.text());
    if (host.empty()) {
        return word;
    }
    const auto start = static_cast<std::size_t>(host.data() - folded.text().data());
    const TextRange range = folded.original_of({.begin = start, .end = start + host.size()});
    return {.begin = word.begin + range.begin, .end = word.begin + range.end};
}

/// Nothing if `written` is no form of `wanted`, and otherwise whether it is a changed one.
std::optional<bool> compare_forms(std::string_view written, std::string_view wanted, const LanguageRules& rules) {
    if (written == wanted || rules.without_clitics(written) == wanted) {
        return false;
    }
    const auto is_form = [&](std::string_view form) { return form == wanted || rules.are_inflections(form, wanted); };
    const bool is_found = is_form(written) || std::ranges::any_of(rules.bases_of(written), is_form, &BaseWord::letters);
    return is_found ? std::optional(true) : std::nullopt;
}

std::vector<std::string> folded_words(std::string_view text, std::span<const TextRange> ranges) {
    std::vector<std::string> words;
    std::ranges::transform(ranges, std::back_inserter(words), [text](TextRange range) { return fold(range.of(text)); });
    return words;
}

/// `base`, which is folded, with the letters that it shares with the end of `word` as `word` writes them.
std::string written_like(std::string_view base, std::string_view word) {
    const FoldedText folded(word);
    const std::string& letters = folded.text();
    const auto backwards = std::views::reverse(base);
    const auto reversed_letters = std::views::reverse(letters);
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(backwards, reversed_letters).in1 - backwards.begin());
    std::string written(base.substr(0, base.size() - shared));
    if (shared > 0) {
        written += folded.original_of({.begin = letters.size() - shared, .end = letters.size()}).of(word);
    }
    std::u32string characters = to_code_points(written);
    if (to_lower(word) != word) {
        characters.front() = static_cast<char32_t>(u_toupper(static_cast<UChar32>(characters.front())));
    }
    return to_utf8(characters);
}

} // namespace

std::vector<Form> find_forms(std::string_view text, std::string_view words, std::string_view language) {
    const std::shared_ptr<const LanguageRules> rules = language_rules(language);
    const std::vector<std::string> wanted = folded_words(words, word_ranges(words));
    const std::vector<TextRange> ranges = word_ranges(text);
    const std::vector<std::string> written = folded_words(text, ranges);

    std::vector<Form> forms;
    for (std::size_t first = 0; !wanted.empty() && first + wanted.size() <= written.size(); ++first) {
        bool is_changed = false;
        std::size_t count = 0;
        for (; count < wanted.size(); ++count) {
            const std::optional<bool> change = compare_forms(written[first + count], wanted[count], *rules);
            if (!change) {
                break;
            }
            is_changed |= *change;
        }
        if (count < wanted.size()) {
            continue;
        }
        // A clitic that is asked for stays.
        const auto edge = [&](std::size_t word) {
            return written[first + word] == wanted[word] ? ranges[first + word]
                                                         : host_of(ranges[first + word], text, *rules);
        };
        forms.push_back({.range = {.begin = edge(0).begin, .end = edge(count - 1).end}, .is_changed = is_changed});
        first += count - 1;
    }
    return forms;
}

std::vector<std::string> base_forms(std::string_view word, std::string_view language) {
    const std::shared_ptr<const LanguageRules> rules = language_rules(language);
    const std::string_view host = host_of({.end = word.size()}, word, *rules).of(word);
    std::vector<std::string> forms;
    for (const BaseWord& base : rules->bases_of(fold(word))) {
        forms.push_back(base.is_mutated ? written_like(base.letters, host) : std::string(host));
    }
    return forms;
}

std::vector<std::string> special_letters(std::string_view language) {
    return language_rules(language)->letters();
}

} // namespace verbena
