// What a team does: deal, open, send and merge batches. Each stores its own change set, so a window runs it in the
// background, as another writer of the project.
#pragma once

#include "actions/teams/batch_files.h"
#include "teams/dealing.h"
#include "teams/merging.h"

namespace verbena {

struct WrittenBatch {
    BatchCard card;
    fs::path file;
};

/// Writes a file for each batch into `folder`. If it refuses, nothing is dealt.
std::vector<WrittenBatch> deal_batches(Project& project, const DealRequest& request, const fs::path& folder,
                                       BatchFormat format, Overwrite overwrite, const Monitor& monitor = {});

/// Without a number, the batch that the project holds. Refuses if there is no such batch, and lists the choices.
BatchCard batch_numbered(const Project& project, std::optional<std::size_t> number);

/// From a holder, all the work so far; from the lead, the batch as it is now. Either can be sent any number of times.
void send_batch(Project& project, const BatchCard& card, const fs::path& file, BatchFormat format, Overwrite overwrite,
                const Monitor& monitor = {});

struct MergeRequest {
    std::vector<fs::path> files;
    /// Whose work a workbook or XLIFF file is. By default, that of its batch's holder.
    std::optional<std::string> author;
    /// Also takes batches of another project, such as one that was lost and made again from the same corpus.
    bool takes_foreign = false;
    bool is_dry_run = false;
};

/// All of the files as one undo step, or none of them.
std::vector<MergeTally> merge_files(Project& project, const MergeRequest& request, const Monitor& monitor = {});

/// A closed batch's entries can be dealt again.
ChangeSet close_batch(const Project& project, BatchCard card, bool is_closed);
ChangeSet name_annotator(std::string_view name);

/// Where a batch is unpacked unless the user names a place.
fs::path batch_project_folder(const BatchCard& card);
/// The project that a batch should be merged into: for a return, the first of `projects` that dealt it, and for one
/// from the lead, the first that holds it. Nothing if it needs a project of its own.
std::optional<fs::path> home_of_batch(const TeamBatch& batch, std::vector<fs::path> projects);

} // namespace verbena
