#include "readers/columns.h"

#include "base/error.h"
#include "readers/text_language.h"
#include "text/language.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <sstream>

namespace verbena {
namespace {

std::optional<ColumnRole> role_headed(const std::string& words) {
    using enum ColumnRole;
    static const std::map<std::string_view, ColumnRole> synonyms{{"number", entry},
                                                                 {"nr", entry},
                                                                 {"textid", lid},
                                                                 {"lexid", lid},
                                                                 {"no", entry},
                                                                 {"entrynumber", entry},
                                                                 {"id", eid},
                                                                 {"entryid", eid},
                                                                 {"xmlid", eid},
                                                                 {"webnlgid", eid},
                                                                 {"domain", category},
                                                                 {"shapetype", shape_type},
                                                                 {"split", subset},
                                                                 {"set", subset},
                                                                 {"triple", triples},
                                                                 {"tripleset", triples},
                                                                 {"modifiedtripleset", triples},
                                                                 {"mtriple", triples},
                                                                 {"mtriples", triples},
                                                                 {"rdf", triples},
                                                                 {"rdftriples", triples},
                                                                 {"property", predicate},
                                                                 {"relation", predicate},
                                                                 {"language", language},
                                                                 {"sourcelid", source_lid},
                                                                 {"comments", comment}};
    const auto synonym = synonyms.find(words);
    return synonym != synonyms.end() ? synonym->second : enum_named<ColumnRole>(words);
}

bool is_word_for_text(std::string_view word) {
    static constexpr std::array words{"text",   "lex",      "lexicalisation", "lexicalization", "reference",    "ref",
                                      "target", "sentence", "translation",    "verbalisation",  "verbalization"};
    const std::string_view singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
    return std::ranges::find(words, singular) != words.end();
}

/// One or two words, such as `welsh`, `welsh cy`, `pt br` or `cym latn`. Three letters count only beside a word for
/// text.
std::optional<std::string> language_headed(std::span<const std::string> words, bool says_text) {
    const std::string& first = words.front();
    const bool is_long_code = says_text && first.size() == 3 && first != "new" && language_name(first) != first;
    std::optional<std::string> language = is_long_code ? canonical_language(first) : language_called(first);
    if (!language || words.size() == 1 || language_called(words.back()) == language) {
        return language;
    }
    const bool is_variety = first.size() <= 3 && words.back() != "id" &&
                            (words.back().size() == 2 || words.back() == "latn" || words.back() == "cyrl");
    return is_variety ? std::optional(canonical_language(*language + "-" + words.back())) : std::nullopt;
}

Column parse_column(std::string_view name) {
    const std::size_t colon = name.find(':');
    const std::string role_name = to_lower(trim(name.substr(0, colon)));
    const std::optional<ColumnRole> role = role_name.empty() ? ColumnRole::ignored : enum_named<ColumnRole>(role_name);
    if (!role || (colon != std::string_view::npos && role != ColumnRole::text)) {
        throw Error(phrase("There is no kind of column \"%1\"; choose from %2, and text:L for texts in language L."),
                    name, fmt::to_string(fmt::join(enum_names<ColumnRole>, ", ")));
    }
    const std::string_view tag = colon == std::string_view::npos ? "" : name.substr(colon + 1);
    return {.role = *role, .language = is_blank(tag) ? "" : canonical_language(tag)};
}

} // namespace

Columns parse_columns(std::string_view list) {
    Columns columns;
    std::istringstream names{std::string(list)};
    for (std::string name; std::getline(names, name, ',');) {
        columns.push_back(parse_column(name));
    }
    return columns;
}

std::string to_text(const Columns& columns) {
    std::vector<std::string> names;
    for (const Column& column : columns) {
        names.push_back(
            fmt::format("{}{}{}", name_of(column.role), column.language.empty() ? "" : ":", column.language));
    }
    return fmt::to_string(fmt::join(names, ","));
}

std::optional<std::size_t> find_column(const Columns& columns, ColumnRole role) {
    const auto found = std::ranges::find(columns, role, &Column::role);
    return found != columns.end() ? std::optional(static_cast<std::size_t>(found - columns.begin())) : std::nullopt;
}

Column column_headed(std::string_view heading) {
    constexpr std::size_t longest_heading = 60;
    if (heading.size() > longest_heading) {
        return {};
    }
    const std::vector<std::string> words = words_of_name(heading, Digits::separate);
    if (const std::optional<ColumnRole> role = role_headed(fmt::to_string(fmt::join(words, "")))) {
        return {.role = *role};
    }
    std::vector<std::string> others = words;
    std::erase_if(others, [](const std::string& word) { return is_word_for_text(word) || word == "in"; });
    if (words.empty() || others.size() > 2) {
        return {};
    }
    if (others.empty()) {
        return {.role = ColumnRole::text};
    }
    const std::optional<std::string> language = language_headed(others, others.size() < words.size());
    return language ? Column{.role = ColumnRole::text, .language = *language} : Column();
}

} // namespace verbena
