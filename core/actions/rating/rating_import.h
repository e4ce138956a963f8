// What the readers of ratings share. Only this module includes it.
#pragma once

#include "inputs/sheet.h"
#include "project/project.h"
#include "ratings/rating.h"

namespace verbena {

/// Ties ratings to the project's entries and texts, and collects them.
class RatingImport {
public:
    RatingImport(const Project& project, std::optional<std::string> language)
        : project_(&project), language_(std::move(language)) {}

    const Project& project() const { return *project_; }
    /// The one that the user gave.
    const std::optional<std::string>& language() const { return language_; }

    /// The entry of a line, from 1, of the system's output file.
    EntryId entry_on_line(const System& system, std::string_view line);
    /// Refuses an entry that the system has no output for.
    RatingItem item_of(const System& system, EntryId entry) const;

    /// Refuses a second, different rating of one text by one rater. An empty one is passed over.
    void add(Rating rating, const Message& place);

    std::size_t size() const { return records_.size(); }
    std::vector<Change> changes() &&;

private:
    const Project* project_;
    std::optional<std::string> language_;
    std::map<const System*, std::vector<const Entry*>> lines_;
    /// By name, with where each was read.
    std::map<std::string, std::pair<PutWriting, Message>> records_;
};

/// One system's ratings, by line of its output and by rater.
void read_challenge_ratings(const std::string& text, const fs::path& file, const System& system, RatingImport& ratings);

/// Says whether the sheet is a table of ratings.
bool read_rating_sheet(const Sheet& sheet, const fs::path& file, RatingImport& ratings);

} // namespace verbena
