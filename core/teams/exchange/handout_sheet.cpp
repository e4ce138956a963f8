#include "teams/exchange/handout_sheet.h"

#include "text/language.h"
#include "text/unicode.h"
#include "writers/table_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

// They are read back, so they are never translated.
constexpr const char* english_title = "English";
constexpr const char* translation_title = "Translation";
constexpr const char* status_title = "Status";
constexpr const char* comment_title = "Your comment";
constexpr std::array status_words{"", "needs work", "approved", "rejected"};

ExportTable texts_table(const Handout& handout) {
    constexpr std::size_t status_column = 4;
    ExportTable table{.name = "Texts",
                      .columns = {{.name = "No.", .width = 7, .is_number = true},
                                  {.name = "Triples", .width = 45},
                                  {.name = english_title, .width = 50},
                                  {.name = translation_title, .width = 55},
                                  {.name = status_title, .width = 13},
                                  {.name = comment_title, .width = 28},
                                  {.name = "Glossary", .width = 32},
                                  {.name = "Earlier comments", .width = 28},
                                  {.name = "Id", .width = 66}},
                      .choices = {{status_column, {status_words.begin() + 1, status_words.end()}}}};
    table.rows.reserve(handout.rows.size());
    for (const HandoutRow& row : handout.rows) {
        table.rows.push_back({std::to_string(table.rows.size() + 1), row.triples, row.english, row.words,
                              status_words.at(static_cast<std::size_t>(row.verdict)), "", row.terms, row.comments,
                              row.id});
    }
    return table;
}

ExportTable glossary_table(const Handout& handout) {
    ExportTable table{
        .name = "Glossary",
        .columns = {{.name = "Term", .width = 40}, {.name = "Say", .width = 40}, {.name = "Note", .width = 60}}};
    for (const GlossaryTerm& term : handout.glossary) {
        table.rows.push_back({term.english, term.translation, term.note});
    }
    return table;
}

ExportTable instructions_table(const BatchCard& card) {
    return {
        .name = "Instructions",
        .columns = {{.name = "Instructions", .width = 110}},
        .rows = {
            {Message(phrase("Correct the %1 in the column Translation, so that it says what the triples and "
                            "the English say."),
                     language_name(card.language))
                 .text()},
            {Message(phrase("Give each text that you have read a Status: approved, needs work or rejected.")).text()},
            {Message(phrase("You may sort, filter and delete rows, and move or add columns. Leave the column "
                            "Id as it is, and send the file back to %1."),
                     card.lead)
                 .text()},
            {card.instructions}}};
}

/// In lower case, with single spaces for whatever stands between its words.
std::string plain_words(std::string_view cell) {
    const std::string spaced = replace_all(replace_all(to_lower(cell), "-", " "), "_", " ");
    return fmt::to_string(fmt::join(split_at_spaces(spaced), " "));
}

std::optional<ReviewVerdict> verdict_typed(std::string_view cell, const fs::path& file, const Message& place) {
    static const std::map<std::string, ReviewVerdict> verdicts{
        {"approved", ReviewVerdict::approved},     {"approve", ReviewVerdict::approved},
        {"ok", ReviewVerdict::approved},           {"yes", ReviewVerdict::approved},
        {"done", ReviewVerdict::approved},         {"✓", ReviewVerdict::approved},
        {"needs work", ReviewVerdict::needs_work}, {"?", ReviewVerdict::needs_work},
        {"rejected", ReviewVerdict::rejected},     {"reject", ReviewVerdict::rejected}};
    const std::string typed = plain_words(cell);
    if (typed.empty()) {
        return std::nullopt;
    }
    if (!verdicts.contains(typed)) {
        throw Error(phrase("%1, %2: “%3” is no status; write approved, needs work, rejected, or nothing."), file, place,
                    cell);
    }
    return verdicts.at(typed);
}

bool has_row_id(const SheetRow& row) {
    return std::ranges::any_of(row.cells, is_row_id);
}

/// A sheet whose ids have been found.
class TextsSheet {
public:
    TextsSheet(const Sheet& sheet, const SheetRow& first_with_id, const fs::path& file)
        : sheet_(&sheet),
          file_(&file),
          id_(static_cast<std::size_t>(std::ranges::find_if(first_with_id.cells, is_row_id) -
                                       first_with_id.cells.begin())) {
        // A sort that took the titles for data has left them anywhere.
        const auto titles = std::ranges::find_if(sheet.rows, [this](const SheetRow& row) {
            return !is_row_id(row.cell(id_)) && std::ranges::count(row.cells, "translation", plain_words) > 0;
        });
        if (titles == sheet.rows.end()) {
            throw Error(phrase("%1 has no column with the title “%2”; give the corrected texts that title again."),
                        file, translation_title);
        }
        titles_ = &*titles;
        first_line_ = std::min(titles->line, first_with_id.line);
    }

    void add_rows(std::vector<ReturnedRow>& rows, const Monitor& monitor) const {
        const std::size_t words = column_titled(translation_title).value();
        const std::optional<std::size_t> english = column_titled(english_title);
        const std::optional<std::size_t> status = column_titled(status_title);
        const std::optional<std::size_t> comment = column_titled(comment_title);
        for (const auto& [title, column] : {std::pair(status_title, status), std::pair(comment_title, comment)}) {
            if (!column) {
                monitor.warn(Message(phrase("%1 has no column with the title “%2”, so none is read."), *file_, title));
            }
        }
        for (const SheetRow& row : sheet_->rows) {
            const bool is_remark = row.line < first_line_ || (!is_row_id(row.cell(id_)) && is_blank(row.cell(words)));
            if (is_remark || plain_words(row.cell(words)) == plain_words(titles_->cell(words))) {
                continue;
            }
            const Message place = sheet_->name ? Message(phrase("sheet %1, row %2"), *sheet_->name, row.line)
                                               : Message(phrase("line %1"), row.line);
            rows.push_back({.place = place,
                            .id = std::string(row.cell(id_)),
                            .english = english ? std::optional<std::string>(row.cell(*english)) : std::nullopt,
                            .words = std::string(row.cell(words)),
                            .verdict = verdict_typed(status ? row.cell(*status) : "", *file_, place),
                            .comment = std::string(comment ? row.cell(*comment) : "")});
        }
    }

private:
    std::optional<std::size_t> column_titled(std::string_view title) const {
        const std::vector<std::string>& cells = titles_->cells;
        if (std::ranges::count(cells, plain_words(title), plain_words) > 1) {
            throw Error(phrase("%1 has two columns with the title “%2”; rename the one that is not to be read."),
                        *file_, title);
        }
        const auto found = std::ranges::find(cells, plain_words(title), plain_words);
        return found != cells.end() ? std::optional<std::size_t>(found - cells.begin()) : std::nullopt;
    }

    const Sheet* sheet_;
    const fs::path* file_;
    std::size_t id_;
    const SheetRow* titles_ = nullptr;
    std::size_t first_line_ = 0;
};

} // namespace

std::string handout_as_xlsx(const Handout& handout) {
    std::vector<ExportTable> tables{texts_table(handout), instructions_table(handout.card)};
    if (!handout.glossary.empty()) {
        tables.push_back(glossary_table(handout));
    }
    return tables_to_xlsx(tables);
}

bool has_row_ids(std::span<const Sheet> sheets) {
    return std::ranges::any_of(sheets, [](const Sheet& sheet) { return std::ranges::any_of(sheet.rows, has_row_id); });
}

std::vector<ReturnedRow> rows_in_sheets(std::span<const Sheet> sheets, const fs::path& file, const Monitor& monitor) {
    std::vector<ReturnedRow> rows;
    for (const Sheet& sheet : sheets) {
        if (const auto first = std::ranges::find_if(sheet.rows, has_row_id); first != sheet.rows.end()) {
            TextsSheet(sheet, *first, file).add_rows(rows, monitor);
        }
    }
    return rows;
}

} // namespace verbena
