#include "readers/table_corpus.h"

#include "corpus/subset_names.h"
#include "inputs/input_file.h"
#include "readers/table_rows.h"
#include "readers/text_language.h"
#include "readers/triple_cell.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

std::vector<std::string> names_of(std::span<const Sheet> sheets) {
    std::vector<std::string> names;
    for (const Sheet& sheet : sheets) {
        if (sheet.name) {
            names.push_back(*sheet.name);
        }
    }
    return names;
}

std::span<const Sheet> chosen_sheets(std::span<const Sheet> sheets, const fs::path& file, const ReadHints& hints) {
    if (!hints.sheet || !sheets.front().name) {
        return sheets;
    }
    const auto chosen = std::ranges::find(sheets, hints.sheet, &Sheet::name);
    if (chosen == sheets.end()) {
        throw Error(phrase("%1 has no sheet \"%2\"; choose from %3."), file, *hints.sheet,
                    fmt::to_string(fmt::join(names_of(sheets), ", ")));
    }
    return {chosen, 1};
}

bool holds_entries(const Sheet& sheet, const TableLayout& layout) {
    const std::span<const SheetRow> rows = std::span(sheet.rows).subspan(layout.first_row);
    const std::optional<std::size_t> column = find_column(layout.columns, ColumnRole::triples);
    // A table of scores may have a column that counts triples.
    return has_triple_columns(layout.columns) && std::ranges::any_of(rows, [column](const SheetRow& row) {
               return !column || row.cell(*column).find('|') != std::string_view::npos;
           });
}

/// Beside other texts, a column whose language nothing tells must not pass for English.
void check_languages(const Sheet& sheet, const TableLayout& layout, const fs::path& file) {
    const Columns& columns = layout.columns;
    const auto has_language = [](const Column& column) { return !column.language.empty(); };
    if (find_column(columns, ColumnRole::language) || std::ranges::none_of(columns, has_language)) {
        return;
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (columns[index] != Column{.role = ColumnRole::text}) {
            continue;
        }
        std::vector<std::string> texts;
        for (const SheetRow& row : std::span(sheet.rows).subspan(layout.first_row)) {
            texts.emplace_back(row.cell(index));
        }
        if (englishness_of(texts) == Englishness::other) {
            throw Error(phrase("%1: nothing says which language column %2 is in; name it with --text-lang."),
                        place_of(sheet.rows[layout.first_row], sheet, file), index + 1);
        }
    }
}

/// An unknown separator leaves several triples in the object of the first.
bool may_be_several(const Triple& triple) {
    const bool is_one_literal = triple.object.starts_with('"') && std::ranges::count(triple.object, '"') == 2;
    return !is_one_literal && std::ranges::count(triple.object, '|') >= 2;
}

void read_table(const Sheet& sheet, const TableLayout& layout, const fs::path& file, Subset subset,
                CorpusFile& content) {
    check_languages(sheet, layout, file);
    Corpus entries = join_rows(sheet, layout, file, subset_named_by(sheet.name.value_or("")).value_or(subset));
    for (const Entry& entry : entries) {
        if (const auto odd = std::ranges::find_if(entry.triples, may_be_several); odd != entry.triples.end()) {
            content.warnings.emplace_back(phrase("%1: \"%2\" is read as one triple; if it is several, put line breaks "
                                                 "or \" ## \" between them."),
                                          file, excerpt(to_text(*odd)));
            break;
        }
    }
    std::ranges::move(entries, std::back_inserter(content.entries));
}

} // namespace

CorpusFile read_tables(std::span<const Sheet> sheets, const fs::path& file, Subset subset, const ReadHints& hints) {
    CorpusFile content;
    sheets = chosen_sheets(sheets, file, hints);
    for (const Sheet& sheet : sheets) {
        const TableLayout layout = guess_layout(sheet, file, hints);
        if (!holds_entries(sheet, layout)) {
            content.warnings.emplace_back(phrase("The sheet %1 of %2 has no triples, and is passed over."),
                                          sheet.name.value_or(""), file);
            continue;
        }
        read_table(sheet, layout, file, subset, content);
        for (const std::size_t column : hints.columns ? std::vector<std::size_t>() : unread_sentences(sheet, layout)) {
            content.warnings.emplace_back(phrase("Column %1 of %2 holds sentences but is not read; to read it, change "
                                                 "--columns %3."),
                                          column + 1, file, to_text(layout.columns));
        }
    }
    if (!content.entries.empty()) {
        return content;
    }
    const Message place = place_of(sheets.front().rows.front(), sheets.front(), file);
    throw NotACorpus(phrase("%1: the table has no rows with triples such as subject | predicate | object; say what "
                            "its columns hold with --columns."),
                     place);
}

TablePreview preview_table(const fs::path& file, const ReadHints& hints) {
    constexpr std::size_t rows_shown = 100;
    const std::string bytes = read_input(file);
    const std::vector<Sheet> sheets = parse_sheets(bytes, file);
    const std::span<const Sheet> chosen = chosen_sheets(sheets, file, hints);
    const auto with_entries = std::ranges::find_if(
        chosen, [&](const Sheet& sheet) { return holds_entries(sheet, guess_layout(sheet, file, hints)); });
    const Sheet& sheet = with_entries != chosen.end() ? *with_entries : chosen.front();
    const TableLayout layout = guess_layout(sheet, file, hints);

    TablePreview preview{.sheets = names_of(sheets), .hints = hints};
    preview.hints.sheet = sheet.name;
    preview.hints.columns = layout.columns;
    if (layout.header_row) {
        preview.headings = sheet.rows[*layout.header_row].cells;
    }
    const std::span<const SheetRow> rows = std::span(sheet.rows).subspan(layout.first_row);
    std::ranges::copy(rows.first(std::min(rows.size(), rows_shown)), std::back_inserter(preview.rows));
    if (!rows.empty()) {
        preview.hints.first_line = rows.front().line;
    }
    try {
        CorpusFile content = parse_corpus_file(bytes, file, subset_of_file(file), preview.hints);
        preview.entries = std::move(content.entries);
        preview.warnings = std::move(content.warnings);
    } catch (const Error& error) {
        preview.problem = error.message();
    }
    return preview;
}

} // namespace verbena
