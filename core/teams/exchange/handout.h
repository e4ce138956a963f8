// A batch as rows, for people who work in a spreadsheet or a translation tool. Each row's id names the version that it
// was made from, so what comes back merges three-way like a batch, in whatever order and however much of it is left.
#pragma once

#include "glossary/glossary.h"
#include "project/project.h"
#include "teams/batch.h"

namespace verbena {

struct HandoutRow {
    std::string id;
    /// A line each.
    std::string triples;
    std::string english;
    std::string words;
    ReviewVerdict verdict = ReviewVerdict::none;
    /// A line each: the glossary's terms that apply, and the comments so far.
    std::string terms;
    std::string comments;
};

struct Handout {
    BatchCard card;
    std::vector<HandoutRow> rows;
    std::vector<GlossaryTerm> glossary;
};

/// Refuses a batch for rating.
Handout handout_of(const TeamBatch& batch);

struct ReturnedRow {
    /// Such as `row 7`.
    Message place;
    std::string id;
    /// Not set where the file no longer has it.
    std::optional<std::string> english;
    std::string words;
    /// Not set where the file says nothing. Then a verdict stays as long as the words do.
    std::optional<ReviewVerdict> verdict;
    std::string comment;
};

/// Whether `text` has the form of a row's id.
bool is_row_id(std::string_view text);

/// What the rows change, as one batch for each that they came from. The work is `author`'s, or else the holder's.
/// Refuses rows of another project, and ones that have been sorted apart from their ids.
std::vector<TeamBatch> batches_in_rows(const Project& project, std::span<const ReturnedRow> rows, const fs::path& file,
                                       const std::optional<std::string>& author, const Monitor& monitor = {});

} // namespace verbena
