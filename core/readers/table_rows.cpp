#include "readers/table_rows.h"

#include "base/error.h"
#include "corpus/entry_limits.h"
#include "corpus/language_tags.h"
#include "corpus/merge_texts.h"
#include "corpus/subset_names.h"
#include "corpus/text_marks.h"
#include "corpus/text_sources.h"
#include "readers/labels.h"
#include "readers/triple_cell.h"
#include "text/formula_guard.h"
#include "text/unicode.h"

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

/// A row with one English text beside texts in other languages, which start at `first`, holds its translations.
void tie_to_english(Entry& entry, std::size_t first) {
    const std::span<Text> row = std::span(entry.texts).subspan(first);
    const auto is_english = [](const Text& text) { return is_text_in(text, source_language); };
    // A column of lids has paired them already.
    if (row.size() < 2 || std::ranges::count_if(row, is_english) != 1 || !row.front().lid.empty()) {
        return;
    }
    for (Text& text : row) {
        text.lid = unused_lid(entry);
    }
    const Text& english = *std::ranges::find_if(row, is_english);
    for (Text& text : row) {
        if (&text != &english) {
            text.source = english.lid;
        }
    }
}

class RowJoiner {
public:
    RowJoiner(const Columns& columns, Subset subset) : columns_(columns), subset_(subset) {
        for (std::size_t role = 0; role < places_.size(); ++role) {
            places_.at(role) = find_column(columns, static_cast<ColumnRole>(role));
        }
    }

    /// An error is the end of a sentence.
    void add(const SheetRow& row) {
        const auto [known, is_new] = positions_.try_emplace(key_of(row), entries_.size());
        if (is_new) {
            entries_.push_back(start_entry(row));
        }
        Entry& entry = entries_[known->second];
        if (!has(ColumnRole::triples)) {
            add_triple(row, entry);
        }
        const std::size_t known_texts = entry.texts.size();
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            if (columns_[column].role == ColumnRole::text) {
                add_text(row, column, entry);
            }
        }
        tie_to_english(entry, known_texts);
        if (const std::optional<Message> limit = exceeded_limit(entry)) {
            throw Error(*limit);
        }
    }

    Corpus take() && {
        if (!has(ColumnRole::shape)) {
            std::ranges::for_each(entries_, give_shape);
        }
        return std::move(entries_);
    }

private:
    bool has(ColumnRole role) const { return places_.at(static_cast<std::size_t>(role)).has_value(); }

    std::string cell(const SheetRow& row, ColumnRole role) const {
        const std::optional<std::size_t> place = places_.at(static_cast<std::size_t>(role));
        return std::string(place ? trim(row.cell(*place)) : "");
    }

    std::string key_of(const SheetRow& row) const {
        using enum ColumnRole;
        std::string key;
        const auto add_cells = [&](std::initializer_list<ColumnRole> roles) {
            for (const ColumnRole role : roles) {
                key.append(cell(row, role)).push_back('\0');
            }
        };
        add_cells({entry, eid, subset, triples});
        const bool is_numbered = !cell(row, entry).empty() || !cell(row, eid).empty();
        // A number and the triples say enough, and the rest may be filled in only on the entry's first row.
        if (!is_numbered || !has(triples)) {
            add_cells({category, size});
        }
        // Only a number can tie the triples of several rows together.
        if (!is_numbered) {
            add_cells({subject, predicate, object});
        }
        return key;
    }

    Entry start_entry(const SheetRow& row) const {
        Entry entry{.eid = cell(row, ColumnRole::eid),
                    .category = cell(row, ColumnRole::category),
                    .shape = cell(row, ColumnRole::shape),
                    .shape_type = cell(row, ColumnRole::shape_type),
                    .subset = subset_named_by(cell(row, ColumnRole::subset)).value_or(subset_),
                    .familiarity =
                        familiarity_named(to_lower(cell(row, ColumnRole::familiarity))).value_or(Familiarity::unknown),
                    .triples = parse_triple_cell(cell(row, ColumnRole::triples))};
        if (has(ColumnRole::triples) && entry.triples.empty()) {
            throw Error(phrase("the row has no triples; repeat its entry's triples in it, or remove it."));
        }
        return entry;
    }

    void add_triple(const SheetRow& row, Entry& entry) const {
        Triple triple{.subject = cell(row, ColumnRole::subject),
                      .predicate = cell(row, ColumnRole::predicate),
                      .object = cell(row, ColumnRole::object)};
        if (triple == Triple() && !entry.triples.empty()) {
            return;
        }
        if (triple.subject.empty() || triple.predicate.empty() || triple.object.empty()) {
            throw Error(phrase("the row lacks a subject, a predicate or an object; fill it in, or remove the row."));
        }
        if (std::ranges::find(entry.triples, triple) == entry.triples.end()) {
            entry.triples.push_back(std::move(triple));
        }
    }

    void add_text(const SheetRow& row, std::size_t column, Entry& entry) {
        // In the tables that Verbena writes, white space and empty texts are meant. In others they are accidents.
        const bool is_exact = has(ColumnRole::entry) && has(ColumnRole::stale);
        const std::string language =
            columns_[column].language.empty() ? cell(row, ColumnRole::language) : columns_[column].language;
        if (is_blank(row.cell(column)) && (!is_exact || language.empty())) {
            return;
        }
        refuse_formula_error(row.cell(column));
        const std::string stale = to_lower(cell(row, ColumnRole::stale));
        Text text{.language = tags_.canonical(language),
                  .content =
                      is_exact ? std::string(row.cell(column)) : replace_all(trim(row.cell(column)), "\r\n", "\n"),
                  .lid = cell(row, ColumnRole::lid),
                  .comment = cell(row, ColumnRole::comment),
                  .is_stale = stale == "yes" || stale == "true" || stale == "1"};
        set_marks(text, {cell(row, ColumnRole::layer), cell(row, ColumnRole::source_lid),
                         cell(row, ColumnRole::corrects), cell(row, ColumnRole::rejected)});
        // With a row for each triple, the text is repeated on each.
        if (has(ColumnRole::triples) ||
            std::ranges::none_of(entry.texts, [&text](const Text& other) { return is_same_text(text, other); })) {
            entry.texts.push_back(std::move(text));
        }
    }

    Columns columns_;
    Subset subset_;
    std::array<std::optional<std::size_t>, enum_names<ColumnRole>.size()> places_;
    LanguageTags tags_;
    Corpus entries_;
    std::unordered_map<std::string, std::size_t> positions_;
};

/// In a text file, a cell too many means that a separator in a text has moved the cells after it.
void check_width(const SheetRow& row, std::size_t width) {
    for (std::size_t column = width; column < row.cells.size(); ++column) {
        if (!is_blank(row.cells[column])) {
            throw Error(plural("the row has %1 cells, but the table has %2 columns; put a cell that holds the "
                               "separator in double quotes.")
                            .or_one("the row has %1 cell, but the table has %2 columns; put a cell that holds the "
                                    "separator in double quotes."),
                        row.cells.size(), width);
        }
    }
}

} // namespace

Message place_of(const SheetRow& row, const Sheet& sheet, const fs::path& file) {
    return sheet.name ? Message(phrase("%1, sheet %2, row %3"), file, *sheet.name, row.line)
                      : Message(phrase("%1, line %2"), file, row.line);
}

Corpus join_rows(const Sheet& sheet, const TableLayout& layout, const fs::path& file, Subset subset) {
    RowJoiner joiner(layout.columns, subset);
    for (const SheetRow& row : std::span(sheet.rows).subspan(layout.first_row)) {
        const SheetRow& top = sheet.rows[layout.header_row.value_or(layout.first_row)];
        // Files that were joined end to end repeat their header.
        if (layout.header_row && row.cells == top.cells) {
            continue;
        }
        try {
            if (!sheet.name) {
                check_width(row, top.cells.size());
            }
            joiner.add(row);
        } catch (const Error& error) {
            throw Error(phrase("%1: %2"), place_of(row, sheet, file), error.message());
        }
    }
    return std::move(joiner).take();
}

} // namespace verbena
