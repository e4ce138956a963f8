// All that the Team window and the commands show of a project's team, and the words that both use for it.
#pragma once

#include "base/catalogue.h"
#include "reports/table.h"
#include "teams/decisions.h"
#include "teams/merging.h"
#include "teams/team_progress.h"

namespace verbena {

struct HeldBatch {
    BatchProgress progress;
    /// How many things have changed since it was last sent.
    std::size_t unsent = 0;
};

struct TeamSurvey {
    TeamProgress progress;
    std::optional<HeldBatch> held;
    OpenQuestions questions;

    /// Those that were dealt, or the one that is held.
    std::vector<BatchProgress> batches() const { return held ? std::vector{held->progress} : progress.batches; }
};

TeamSurvey survey_team(const Project& project, const Monitor& monitor = {});

/// Such as `Correct Welsh (nllb)`.
Message describe_work(const BatchCard& card);
/// Not begun, under way, finished or closed.
Message describe_state(const BatchProgress& progress);
/// Such as `Siân (2)`.
Message describe_holder(const BatchCard& card);
Message describe_merge(const MergeTally& tally);
/// Such as `Entry 12, Welsh text`.
Message describe_shared(const Project& project, const SharedKey& key);
/// What a person needs beside the versions to judge them. Either may be empty.
struct SharedContext {
    std::string triples;
    std::string english;
};
SharedContext context_of(const Project& project, const SharedKey& key);
/// Short, and the same in every copy of the project, so that commands can name a conflict or an edit.
std::string short_id(const SharedKey& key);
/// The words as a person should read them. Empty for a thing that is not there.
std::string shared_words(const Project& project, const SharedKey& key, const Version& version);
/// Such as `approved` or `removed`; may be empty.
Message describe_verdict(const Version& version);

/// The batches, and where two have done the same texts, their agreement.
std::vector<ReportTable> team_tables(const TeamSurvey& survey, const Catalogue& words = english_catalogue());

} // namespace verbena
