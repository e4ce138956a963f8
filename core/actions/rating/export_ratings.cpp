#include "actions/rating/rating_cells.h"
#include "actions/rating/rating_files.h"
#include "editing/entry_names.h"
#include "ratings/rating_records.h"
#include "ratings/results.h"
#include "reports/table_formats.h"

#include <algorithm>

namespace verbena {
namespace {

ReportTable empty_export_table() {
    ReportTable table{.title = Message(phrase("Ratings")).text(), .columns = {{.title = "entry", .decimals = 0}}};
    const auto add = [&table](const auto& titles) {
        for (const char* title : titles) {
            table.columns.push_back({.title = title, .decimals = 0});
        }
    };
    add(std::array{"id", "language", "system", "rater"});
    add(enum_names<Criterion>);
    add(std::array{"mistakes", "other_system", "preference", "comment", "blind", "text", "other_text"});
    return table;
}

/// A row numbers triples as its entry has them now, which may be in another order than the rater saw.
Rating in_order_of(const Entry& entry, Rating rating) {
    for (Mistake& mistake : rating.mistakes) {
        if (mistake.triple && entry.triples[*mistake.triple] != rating.item.triples[*mistake.triple]) {
            const auto moved = std::ranges::find(entry.triples, rating.item.triples[*mistake.triple]);
            mistake.triple = static_cast<std::size_t>(moved - entry.triples.begin());
        }
    }
    rating.item.triples = entry.triples;
    return rating;
}

std::vector<ReportCell> export_row(const Rating& rating, std::size_t position, const std::string& system,
                                   const std::string& rival) {
    const RatingItem& item = rating.item;
    std::vector row{count_cell(position + 1), text_cell(id_name(item.entry)), text_cell(item.language),
                    text_cell(system), text_cell(rating.rater)};
    std::ranges::transform(rating.scores.values, std::back_inserter(row),
                           [](std::optional<int> score) { return number_cell(score); });
    const std::array<std::string, 7> texts{spell_mistakes(rating),
                                           rival,
                                           std::string(rating.preference ? name_of(*rating.preference) : ""),
                                           rating.comment,
                                           item.system.empty() ? "yes" : "",
                                           item.text,
                                           item.rival.value_or("")};
    std::ranges::transform(texts, std::back_inserter(row), text_cell);
    return row;
}

} // namespace

std::size_t export_ratings(const Project& project, const std::optional<std::string>& language, const fs::path& file,
                           Overwrite overwrite, const Monitor& monitor) {
    std::vector<Rating> ratings = read_ratings(project.writings(ItemKind::ratings), language);
    std::ranges::stable_sort(ratings, {}, [&](const Rating& rating) { return project.position_of(rating.item.entry); });
    const auto& systems = project.systems();
    ReportTable table = empty_export_table();
    std::size_t left_out = 0;
    for (const Rating& rating : ratings) {
        const std::optional<std::size_t> position = project.position_of(rating.item.entry);
        const RatedSystems rated =
            position ? systems_rated_in(rating.item, project.corpus()[*position], systems) : RatedSystems();
        left_out += rated.of_text.empty() ? 1U : 0U;
        for (const std::size_t system : rated.of_text) {
            if (!rating.item.rival) {
                const Rating ordered = in_order_of(project.corpus()[*position], rating);
                table.rows.push_back(export_row(ordered, *position, systems[system]->name, ""));
            }
            for (const std::size_t rival : rated.of_rival) {
                table.rows.push_back(export_row(rating, *position, systems[system]->name, systems[rival]->name));
            }
        }
    }
    if (left_out > 0) {
        monitor.warn(
            Message(phrase("Ratings left out, because their text or triples have changed or gone: %1."), left_out));
    }
    if (table.rows.empty()) {
        throw Error(phrase("The project has no ratings to export; rate some outputs first."));
    }
    export_tables({&table, 1}, file, overwrite);
    return table.rows.size();
}

} // namespace verbena
