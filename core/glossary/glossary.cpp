#include "glossary/glossary.h"

#include "base/error.h"
#include "base/json.h"
#include "editing/entry_edits.h"
#include "text/characters.h"
#include "text/folding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

std::vector<std::string> folded_words(std::string_view text) {
    const std::string folded = fold(text);
    std::vector<std::string> words;
    std::ranges::transform(word_ranges(folded), std::back_inserter(words),
                           [&folded](TextRange word) { return std::string(word.of(folded)); });
    return words;
}

std::string key_of(std::string_view english) {
    return fmt::to_string(fmt::join(folded_words(english), " "));
}

std::string writing_name(std::string_view language, std::string_view english) {
    return fmt::format("{}/{}", language, key_of(english));
}

GlossaryTerm parse_term(const std::string& name, const std::string& record) {
    try {
        const Json json = Json::parse(record);
        return {.english = json.at("english"), .translation = json.at("translation"), .note = json.value("note", "")};
    } catch (const Json::exception& exception) {
        throw Error(phrase("The glossary's term %1 is damaged: %2."), name, reason_of(exception));
    }
}

} // namespace

Glossary Glossary::read(const Writings& writings, std::string_view language) {
    const std::string prefix = writing_name(language, "");
    Glossary glossary;
    for (auto next = writings.lower_bound(prefix); next != writings.end() && next->first.starts_with(prefix); ++next) {
        glossary.terms_.emplace(next->first.substr(prefix.size()), parse_term(next->first, next->second));
    }
    return glossary;
}

std::vector<GlossaryTerm> Glossary::terms() const {
    const auto values = std::views::values(terms_);
    return {values.begin(), values.end()};
}

const GlossaryTerm* Glossary::find(std::string_view english) const {
    const auto found = terms_.find(key_of(english));
    return found != terms_.end() ? &found->second : nullptr;
}

std::vector<GlossaryTerm> Glossary::terms_in(std::string_view english) const {
    const std::vector<std::string> words = folded_words(english);
    std::vector<GlossaryTerm> found;
    for (std::size_t start = 0; start < words.size();) {
        const GlossaryTerm* longest = nullptr;
        std::size_t end = start + 1;
        std::string key;
        for (std::size_t last = start; last < words.size(); ++last) {
            key += words[last];
            const auto next = terms_.lower_bound(key);
            if (next == terms_.end() || !next->first.starts_with(key)) {
                break;
            }
            if (next->first == key) {
                longest = &next->second;
                end = last + 1;
            }
            key += ' ';
        }
        if (longest != nullptr && std::ranges::find(found, *longest) == found.end()) {
            found.push_back(*longest);
        }
        start = end;
    }
    return found;
}

void check_glossaries(const Writings& writings) {
    for (const auto& [name, record] : writings) {
        parse_term(name, record);
    }
}

PutWriting put_glossary_term(std::string_view language, const GlossaryTerm& term) {
    const std::string english = clean_text(term.english);
    const std::string translation = clean_text(term.translation);
    if (key_of(english).empty() || translation.empty()) {
        throw Error(phrase("A term of the glossary needs English words and their translation."));
    }
    const Json record{{"english", english}, {"translation", translation}, {"note", clean_text(term.note)}};
    return {.kind = ItemKind::glossary, .name = writing_name(language, english), .text = record.dump()};
}

PutWriting remove_glossary_term(std::string_view language, std::string_view english) {
    return {.kind = ItemKind::glossary, .name = writing_name(language, english)};
}

std::string_view glossary_language(std::string_view name) {
    return name.substr(0, name.find('/'));
}

} // namespace verbena
