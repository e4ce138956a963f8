#include "writers/table_rows.h"

#include "base/number_parsing.h"
#include "corpus/text_marks.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

/// Whether it holds something that tables are read to have between triples.
bool looks_like_several(const std::string& triple) {
    const std::string padded = ' ' + triple + ' ';
    return std::ranges::any_of(std::array{" ## ", " && ", "<br>"}, [&padded](const char* separator) {
        return padded.find(separator) != std::string::npos;
    });
}

std::string triples_cell(std::span<const Triple> triples, std::string_view separator) {
    std::vector<std::string> lines;
    std::ranges::transform(triples, std::back_inserter(lines), to_text);
    if (std::ranges::none_of(lines, looks_like_several)) {
        return fmt::to_string(fmt::join(lines, separator));
    }
    for (std::string& line : lines) {
        line = '"' + replace_all(replace_all(line, "\\", "\\\\"), "\"", "\\\"") + '"';
    }
    return fmt::format("[{}]", fmt::join(lines, ", "));
}

/// The first value of both enumerations means that nothing is known.
template <typename Enum>
std::string name_if_set(Enum value) {
    return value != Enum() ? std::string(name_of(value)) : "";
}

bool has_marked_texts(std::span<const Entry> entries) {
    return std::ranges::any_of(entries, [](const Entry& entry) { return std::ranges::any_of(entry.texts, has_marks); });
}

} // namespace

std::optional<double> number_spelled_by(std::string_view cell) {
    const auto number = parse_number<double>(cell, std::chars_format::fixed);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::vector<ExportColumn> export_columns_for(std::span<const Entry> entries) {
    std::vector<ExportColumn> columns{{.name = "entry", .width = 8, .is_number = true},
                                      {.name = "eid", .width = 8},
                                      {.name = "category", .width = 16},
                                      {.name = "size", .width = 7, .is_number = true},
                                      {.name = "triples", .width = 60},
                                      {.name = "lang", .width = 7},
                                      {.name = "lid", .width = 6},
                                      {.name = "text", .width = 80},
                                      {.name = "comment", .width = 12},
                                      {.name = "stale", .width = 8},
                                      {.name = "subset", .width = 9},
                                      {.name = "familiarity", .width = 16},
                                      {.name = "shape", .width = 16},
                                      {.name = "shape_type", .width = 13}};
    if (has_marked_texts(entries)) {
        for (const char* name : text_mark_names) {
            columns.push_back({.name = name, .width = 13});
        }
    }
    return columns;
}

void for_each_row(std::span<const Entry> entries, std::string_view separator,
                  const std::function<void(const ExportRow&)>& visit) {
    const std::vector<Text> no_text(1);
    const bool with_marks = has_marked_texts(entries);
    std::size_t number = 0;
    for (const Entry& entry : entries) {
        ++number;
        const std::string triples = triples_cell(entry.triples, separator);
        for (const Text& text : entry.texts.empty() ? no_text : entry.texts) {
            ExportRow row{std::to_string(number),
                          entry.eid,
                          entry.category,
                          std::to_string(entry.triples.size()),
                          triples,
                          text.language,
                          text.lid,
                          text.content,
                          text.comment,
                          text.is_stale ? "yes" : "",
                          name_if_set(entry.subset),
                          name_if_set(entry.familiarity),
                          entry.shape,
                          entry.shape_type};
            if (with_marks) {
                for (const std::string_view mark : marks_of(text)) {
                    row.emplace_back(mark);
                }
            }
            visit(row);
        }
    }
}

} // namespace verbena
