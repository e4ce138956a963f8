#include "actions/rating/rating_import.h"

#include "actions/corpora/outputs.h"
#include "actions/rating/rating_cells.h"
#include "actions/rating/rating_files.h"
#include "base/number_parsing.h"
#include "editing/entry_edits.h"
#include "editing/system_edits.h"
#include "inputs/input_file.h"
#include "ratings/rating_records.h"
#include "review/review_edits.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

/// The challenge keeps each language's files in a folder named after it, and uses the same systems' names in each.
std::optional<std::string> language_of_folder(const fs::path& file) {
    const std::string tag = canonical_language(fs::absolute(file).parent_path().filename().string());
    return tag.size() == 2 && language_name(tag) != tag ? std::optional(tag) : std::nullopt;
}

/// False if the file was only found in a folder, and is not for this project.
bool read_rating_json(const InputFile& file, RatingImport& ratings) {
    const std::string name = file.path.stem();
    const std::optional<std::string> stated = language_of_folder(file.path);
    const std::optional<std::string> language = stated ? stated : ratings.language();
    const bool is_other_language = ratings.language() && language != ratings.language();
    const auto is_meant = [&](const std::shared_ptr<const System>& system) {
        return system->name == name && system->language == language.value_or(system->language);
    };
    const bool has_owner = std::ranges::any_of(ratings.project().systems(), is_meant);
    if (file.was_found && (is_other_language || !has_owner)) {
        return false;
    }
    if (is_other_language) {
        throw Error(phrase("%1 is in the folder for %2, not %3; choose another file or language."), file.path,
                    language_title(*stated), language_title(*ratings.language()));
    }
    if (!has_owner) {
        throw Error(phrase("%1 rates the system %2, which the project lacks%3; import its outputs under that name."),
                    file.path, name, language ? Message(phrase(" in %1"), language_title(*language)) : Message());
    }
    read_challenge_ratings(to_checked_text(file.read(), file.path), file.path,
                           system_named(ratings.project(), name, language), ratings);
    return true;
}

bool read_rating_table(const InputFile& file, RatingImport& ratings) {
    const std::vector<Sheet> sheets =
        extension_of(file.path) == ".xlsx"
            ? parse_xlsx(file.read(), file.path)
            : std::vector{parse_delimited(to_checked_text(file.read(), file.path), file.path)};
    bool has_table = false;
    for (const Sheet& sheet : sheets) {
        has_table = read_rating_sheet(sheet, file.path, ratings) || has_table;
    }
    if (!has_table && !file.was_found) {
        throw Error(phrase("%1 is not a table of ratings; head its columns entry, system, rater, and some of %2."),
                    file.path, fmt::to_string(fmt::join(enum_names<Criterion>, ", ")));
    }
    return has_table;
}

} // namespace

EntryId RatingImport::entry_on_line(const System& system, std::string_view line) {
    const auto [lines, is_new] = lines_.try_emplace(&system);
    if (is_new) {
        lines->second = entries_by_line(system, project_->corpus());
    }
    // Its later lines would all be taken for the entries after their own.
    if (lines->second.size() != system.outputs.size()) {
        throw Error(phrase("Entries were deleted since %1 was imported, so its lines no longer tell the entries; "
                           "restore them first."),
                    system.name);
    }
    const std::size_t number = parse_number<std::size_t>(line).value_or(0);
    if (number == 0 || number > lines->second.size()) {
        throw Error(phrase("%1 has no line \"%2\"; its outputs are numbered from 1 to %3."), system.name, line,
                    lines->second.size());
    }
    return lines->second[number - 1]->id;
}

RatingItem RatingImport::item_of(const System& system, EntryId entry) const {
    const std::optional<std::size_t> position = project_->position_of(entry);
    const auto output = system.outputs.find(entry);
    if (!position || output == system.outputs.end()) {
        throw Error(phrase("%1 has no output for this entry; if the numbers are lines of its file, head their column "
                           "\"line\"."),
                    system.name);
    }
    return {.entry = entry,
            .language = system.language,
            .triples = project_->corpus()[*position].triples,
            .text = output->second.text,
            .system = system.name};
}

void RatingImport::add(Rating rating, const Message& place) {
    rating.comment = clean_text(rating.comment);
    if (rating.empty()) {
        return;
    }
    rating.rater = clean_annotator(rating.rater);
    const PutWriting record = put_rating(rating);
    const auto& [earlier, earlier_place] = records_.try_emplace(record.name, record, place).first->second;
    if (earlier.text != record.text) {
        throw Error(phrase("%1 has rated this text otherwise in %2; keep one of the two."), rating.rater,
                    earlier_place);
    }
}

std::vector<Change> RatingImport::changes() && {
    std::vector<Change> all;
    all.reserve(records_.size());
    for (auto& [name, record] : records_) {
        all.emplace_back(std::move(record.first));
    }
    return all;
}

ChangeSet import_ratings(const Project& project, std::span<const fs::path> paths,
                         const std::optional<std::string>& language, const Monitor& monitor) {
    constexpr std::array<std::string_view, 3> table_extensions{".csv", ".tsv", ".xlsx"};
    RatingImport ratings(project, language);
    std::vector<std::string> passed_over;
    for (const fs::path& path : paths) {
        for (const InputFile& file : list_input_files(path)) {
            monitor.throw_if_stopped();
            const std::string extension = extension_of(file.path);
            const bool is_json = extension == ".json";
            if (file.was_found && !is_json && std::ranges::count(table_extensions, extension) == 0) {
                continue;
            }
            if (!(is_json ? read_rating_json(file, ratings) : read_rating_table(file, ratings))) {
                passed_over.push_back(file.path.lexically_relative(path).string());
            }
        }
    }
    if (!passed_over.empty()) {
        monitor.warn(Message(phrase("Passed over, since they rate none of the project's systems: %1."),
                             fmt::to_string(fmt::join(passed_over, ", "))));
    }
    if (ratings.size() == 0) {
        throw Error(phrase("%1 has no ratings of the project's systems; import the rated outputs first, under the "
                           "names that the ratings use."),
                    paths.front());
    }
    const Message title(plural("Import %1 ratings").or_one("Import %1 rating"), ratings.size());
    return {.title = title, .changes = std::move(ratings).changes()};
}

} // namespace verbena
