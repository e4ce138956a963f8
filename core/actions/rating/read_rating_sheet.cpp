// A plain table with a rating in each row.
#include "actions/rating/rating_cells.h"
#include "actions/rating/rating_import.h"
#include "editing/entry_names.h"
#include "editing/system_edits.h"
#include "prompts/wording.h"
#include "ratings/blind_items.h"
#include "readers/table_rows.h"
#include "text/language.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// Other people's names for columns, and ours.
constexpr auto rating_heading_synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"annotator", "rater"},
    {"worker", "rater"},
    {"workerid", "rater"},
    {"lang", "language"},
    {"model", "system"},
    {"systema", "system"},
    {"systemb", "othersystem"},
    {"coverage", "datacoverage"},
    {"structure", "textstructure"},
    {"feedback", "comment"},
});

/// Finds a row's cells by their headings. A column with any other heading is passed over.
class RatingColumns {
public:
    explicit RatingColumns(const SheetRow& header) {
        for (std::size_t column = 0; column < header.cells.size(); ++column) {
            std::string heading = letters_of(trim(header.cells[column]));
            for (const auto& [theirs, ours] : rating_heading_synonyms) {
                if (heading == theirs) {
                    heading = ours;
                }
            }
            columns_.try_emplace(heading, column);
        }
    }

    bool has(std::string_view heading) const { return columns_.contains(letters_of(heading)); }

    bool has_judgements() const {
        return has("preference") || has("mistakes") ||
               std::ranges::any_of(enum_names<Criterion>, [this](std::string_view name) { return has(name); });
    }

    std::string cell(const SheetRow& row, std::string_view heading) const {
        const auto found = columns_.find(letters_of(heading));
        return found != columns_.end() ? to_nfc(trim(row.cell(found->second))) : std::string();
    }

private:
    std::map<std::string, std::size_t> columns_;
};

class RatingRow {
public:
    RatingRow(const SheetRow& row, const RatingColumns& columns, RatingImport& ratings)
        : row_(&row), columns_(&columns), ratings_(&ratings) {}

    std::optional<std::string> language() const {
        return cell("language").empty() ? ratings_->language() : canonical_language(cell("language"));
    }

    Rating read() const {
        Rating rating{.item = item(),
                      .rater = cell("rater"),
                      .preference = parse_preference(cell("preference")),
                      .comment = cell("comment")};
        for (const Criterion criterion : all_criteria) {
            rating.scores[criterion] = parse_rating_score(cell(name_of(criterion)));
        }
        add_spelt_mistakes(rating, cell("mistakes"));
        if (rating.item.rival ? rating.scores != decltype(rating.scores)() : rating.preference.has_value()) {
            throw Error(phrase("A row has either scores, or an other_system and a preference."));
        }
        return rating;
    }

private:
    std::string cell(std::string_view heading) const { return columns_->cell(*row_, heading); }

    /// Data frames write 3 as `3.0`.
    std::string number_in(std::string_view heading) const {
        const std::string digits = cell(heading);
        return digits.ends_with(".0") ? digits.substr(0, digits.size() - 2) : digits;
    }

    EntryId entry_for(const System& system) const {
        // Other people's tables often have an `id` of their own.
        if (cell("id").starts_with("id:")) {
            return entry_named(ratings_->project(), cell("id"));
        }
        if (!columns_->has("line") && !columns_->has("entry")) {
            throw Error(phrase(R"("%1" is no id of an entry; if it is a number, head its column "entry" or "line".)"),
                        cell("id"));
        }
        return columns_->has("line") ? ratings_->entry_on_line(system, number_in("line"))
                                     : entry_named(ratings_->project(), number_in("entry"));
    }

    /// A table that has the rated text guards against ratings of other outputs.
    RatingItem output_in(std::string_view system_heading, std::string_view text_heading) const {
        const System& system = system_named(ratings_->project(), cell(system_heading), language());
        RatingItem found = ratings_->item_of(system, entry_for(system));
        if (const std::string text = cell(text_heading); !text.empty() && disguised(text) != disguised(found.text)) {
            throw Error(phrase("The rated text is not the project's output of %1 for this entry, which reads: %2"),
                        system.name, found.text);
        }
        return found;
    }

    RatingItem item() const {
        RatingItem rated = output_in("system", "text");
        if (!cell("other_system").empty()) {
            rated.rival = disguised(output_in("other_system", "other_text").text);
        }
        if (rated.rival || letters_of(cell("blind")) == "yes") {
            rated.text = disguised(rated.text);
            rated.system.clear();
        }
        return rated;
    }

    const SheetRow* row_;
    const RatingColumns* columns_;
    RatingImport* ratings_;
};

void check_rating_columns(const RatingColumns& columns) {
    if (!columns.has("entry") && !columns.has("line") && !columns.has("id")) {
        throw Error(phrase(R"(No column tells the entries; head one "entry" or "line".)"));
    }
    for (const std::string_view heading : {"system", "rater"}) {
        if (!columns.has(heading)) {
            throw Error(phrase("There is no column \"%1\"; add one."), heading);
        }
    }
}

} // namespace

bool read_rating_sheet(const Sheet& sheet, const fs::path& file, RatingImport& ratings) {
    // Whatever stands above the headings is the table's title.
    const auto header =
        std::ranges::find_if(sheet.rows, [](const SheetRow& row) { return RatingColumns(row).has_judgements(); });
    if (header == sheet.rows.end()) {
        return false;
    }
    const RatingColumns columns(*header);
    for (const SheetRow& row : std::span(header, sheet.rows.end())) {
        const Message place = place_of(row, sheet, file);
        // Single cells below it are its notes.
        const bool is_note = std::ranges::count_if(row.cells, std::not_fn(is_blank)) < 2;
        try {
            const RatingRow cells(row, columns, ratings);
            if (row.cells == header->cells) {
                check_rating_columns(columns);
            } else if (!is_note && (!ratings.language() || cells.language() == ratings.language())) {
                ratings.add(cells.read(), place);
            }
        } catch (const Error& error) {
            throw Error(phrase("%1: %2"), place, error.message());
        }
    }
    return true;
}

} // namespace verbena
