#include "actions/teams/team_work.h"

#include "base/platform.h"
#include "review/review_edits.h"
#include "teams/ledger.h"
#include "teams/packing.h"

#include <algorithm>

namespace verbena {
namespace {

/// The project must know of a batch before anybody can send it back.
void store_and_write(Project& project, Dispatch dispatch, std::span<const fs::path> files, BatchFormat format,
                     const Monitor& monitor) {
    std::vector<std::string> contents;
    contents.reserve(files.size());
    for (const TeamBatch& batch : dispatch.batches) {
        monitor.throw_if_stopped();
        contents.push_back(spell_batch_file(batch, format));
    }
    project.apply(std::move(dispatch.changes));
    Ledger(project).note_sent(dispatch.batches.front().card.team, dispatch.own);
    for (std::size_t index = 0; index < files.size(); ++index) {
        write_file(files[index], contents[index]);
    }
}

bool is_home_of(const TeamBatch& batch, const fs::path& folder) try {
    const Project project = Project::open(folder);
    const std::optional<BatchCard> held = held_batch(project);
    return batch.sender.is_lead() ? held && held->id == batch.card.id : !held && is_of_team(project, batch.card);
} catch (const Error&) {
    return false;
}

} // namespace

std::vector<WrittenBatch> deal_batches(Project& project, const DealRequest& request, const fs::path& folder,
                                       BatchFormat format, Overwrite overwrite, const Monitor& monitor) {
    const std::vector<BatchCard> cards = plan_deal(project, request, monitor);
    std::vector<WrittenBatch> written;
    std::vector<fs::path> files;
    for (const BatchCard& card : cards) {
        check_writable(files.emplace_back(folder / batch_file_name(card, Hand(), format)), overwrite);
        written.push_back({.card = card, .file = files.back()});
    }
    store_and_write(project, pack_new_batches(project, cards, monitor), files, format, monitor);
    return written;
}

BatchCard batch_numbered(const Project& project, std::optional<std::size_t> number) {
    if (std::optional<BatchCard> held = held_batch(project); held && held->number == number.value_or(held->number)) {
        return std::move(*held);
    }
    const std::vector<BatchCard> dealt = dealt_batches(project);
    if (const auto found = std::ranges::find(dealt, number, &BatchCard::number); found != dealt.end()) {
        return *found;
    }
    if (dealt.empty()) {
        throw Error(phrase("The project has no such batch; deal some, or open one that you were sent."));
    }
    throw Error(phrase("Name one of the project's batches, from 1 to %1."), dealt.back().number);
}

void send_batch(Project& project, const BatchCard& card, const fs::path& file, BatchFormat format, Overwrite overwrite,
                const Monitor& monitor) {
    check_writable(file, overwrite);
    store_and_write(project, pack_batch(project, card, monitor), std::array{file}, format, monitor);
}

std::vector<MergeTally> merge_files(Project& project, const MergeRequest& request, const Monitor& monitor) {
    std::vector<TeamBatch> batches;
    std::uint64_t done = 0;
    for (const fs::path& file : request.files) {
        monitor.report({.activity = Message(phrase("Reading batches")), .done = done++, .total = request.files.size()});
        for (TeamBatch& batch : read_returned_file(project, file, request.author, monitor)) {
            if (!request.takes_foreign && !is_of_team(project, batch.card)) {
                throw Error(phrase("%1 is a batch of another project, which %2 dealt from “%3”; merge it there. If "
                                   "that project is lost, team merge --foreign takes it in here."),
                            file, batch.card.lead, batch.card.project);
            }
            batches.push_back(std::move(batch));
        }
    }
    TeamMerge merge = merge_batches(project, batches, monitor);
    if (!request.is_dry_run) {
        project.apply(std::move(merge.changes));
    }
    for (const MergeTally& tally : merge.tallies) {
        if (tally.left_out > 0) {
            monitor.warn(Message(phrase("Batch %1 has edits of entries that this project does not have: %2. Keep the "
                                        "file; if you restore the entries, merging it again takes them in."),
                                 tally.card.number, tally.left_out));
        }
        if (tally.not_dealt > 0) {
            monitor.warn(Message(phrase("Batch %1 has edits that are no part of the work that was dealt: %2. They were "
                                        "not taken in; ask %3 what they were."),
                                 tally.card.number, tally.not_dealt, tally.sender.author));
        }
    }
    return std::move(merge.tallies);
}

ChangeSet name_annotator(std::string_view name) {
    return {.title = Message(phrase("Set your name")), .changes = {put_annotator(name)}};
}

ChangeSet close_batch(const Project& project, BatchCard card, bool is_closed) {
    if (holds_a_batch(project)) {
        throw Error(phrase("Only the project that dealt a batch can close it; ask %1."), card.lead);
    }
    card.is_closed = is_closed;
    return {.title = Message(is_closed ? phrase("Close batch") : phrase("Reopen batch")),
            .changes = {put_dealt_batch(card)}};
}

fs::path batch_project_folder(const BatchCard& card) {
    BatchCard unnamed = card;
    unnamed.holder.clear();
    return data_folder() / "projects" / ("batch-" + card.id) /
           batch_file_name(unnamed, Hand(), BatchFormat::verbena).stem();
}

std::optional<fs::path> home_of_batch(const TeamBatch& batch, std::vector<fs::path> projects) {
    projects.push_back(batch_project_folder(batch.card));
    const auto home =
        std::ranges::find_if(projects, [&batch](const fs::path& folder) { return is_home_of(batch, folder); });
    return home != projects.end() ? std::optional(*home) : std::nullopt;
}

} // namespace verbena
