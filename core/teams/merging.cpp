#include "teams/merging.h"

#include "base/hash.h"
#include "review/review_edits.h"
#include "teams/ledger.h"
#include "teams/working_copy.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

class Merger {
public:
    explicit Merger(const Project& project) : ledger_(project), work_(project) {
        for (BatchCard& card : dealt_batches(project)) {
            last_number_ = card.number;
            cards_.emplace(card.id, card);
        }
    }

    MergeTally merge(const TeamBatch& batch, const Monitor& monitor) {
        MergeTally tally{.card = note_return(batch), .sender = batch.sender};
        for (const Lineage& theirs : batch.lineages) {
            monitor.throw_if_stopped();
            if (work_.has_place_for(theirs.key())) {
                merge_lineage(theirs, tally);
            } else if (ledger_.hand().is_lead() && !ledger_.of(theirs.key()).has_all_of(theirs)) {
                ++tally.left_out;
            }
        }
        const Reviews reviews(batch.reviews);
        for (const auto& [key, review] : reviews.all()) {
            merge_effort(key, review);
        }
        return tally;
    }

    void add_changes_to(ChangeSet& change_set) const {
        work_.add_changes_to(change_set);
        ledger_.add_changes_to(change_set);
        std::ranges::transform(std::views::values(cards_), std::back_inserter(change_set.changes), put_dealt_batch);
    }

private:
    BatchCard note_return(const TeamBatch& batch) {
        if (!ledger_.hand().is_lead()) {
            return batch.card;
        }
        const auto [place, is_new] = cards_.try_emplace(batch.card.id, batch.card);
        BatchCard& card = place->second;
        if (is_new) {
            // Its deal was undone, or made from another copy of the corpus.
            card.number = ++last_number_;
        }
        if (!batch.sender.is_lead()) {
            card.has_returned = true;
            card.holder = batch.sender.author;
        }
        return card;
    }

    /// A project that has no record of the thing may still know where their lineage starts.
    Lineage own_lineage(const Lineage& theirs, const Version& working) const {
        Lineage ours = ledger_.of(theirs.key());
        if (ours.commits().empty() && !theirs.commits().empty()) {
            const Commit& first = theirs.commits().front();
            if (first.version == working || (first.hand.is_lead() && ledger_.hand().is_lead())) {
                ours.show({ours.add(first)});
            }
        }
        return ours;
    }

    void merge_lineage(const Lineage& theirs, MergeTally& tally) {
        const Version working = work_.read(theirs.key());
        Lineage ours = own_lineage(theirs, working);
        if (ours.has_all_of(theirs) && ours.shown() == ours.heads()) {
            return;
        }
        ours.record(working, ledger_.hand());
        ours.absorb(theirs);
        if (const std::vector<const Commit*> contenders = ours.contenders(); contenders.size() == 1) {
            const Commit& winner = *contenders.front();
            tally.taken += winner.version != working ? 1U : 0U;
            work_.write(ours.key(), winner.version, winner.hand.author);
            ours.show(ours.heads());
        } else {
            ++tally.conflicts;
        }
        ledger_.put(std::move(ours));
    }

    /// Time only grows, and dismissals only hide warnings, so neither needs an ancestry.
    void merge_effort(const TextKey& key, const Review& theirs) {
        const Entry* entry = work_.find(key.entry);
        const std::optional<std::size_t> index = entry != nullptr ? index_of(*entry, key) : std::nullopt;
        if (!index) {
            return;
        }
        const std::uint64_t words = stable_hash(current_text(*entry, *index).content);
        Review& ours = work_.edit_review(key);
        for (const auto& [author, seconds] : theirs.seconds) {
            ours.seconds[author] = std::max(ours.seconds[author], seconds);
        }
        if (theirs.words == words && !theirs.dismissed.empty()) {
            const std::vector<std::string> checks(theirs.dismissed.begin(), theirs.dismissed.end());
            apply_text_edit(work_.edit_entry(key.entry), ours, {.text = key, .dismissed = checks}, "");
        }
    }

    Ledger ledger_;
    WorkingCopy work_;
    std::map<std::string, BatchCard> cards_;
    std::size_t last_number_ = 0;
};

} // namespace

bool is_of_team(const Project& project, const BatchCard& card) {
    return find_batch(project, card.id) || Ledger(project).team() == card.team;
}

TeamMerge merge_batches(const Project& project, std::span<const TeamBatch> batches, const Monitor& monitor) {
    const std::optional<BatchCard> held = held_batch(project);
    Merger merger(project);
    TeamMerge merge{
        .changes = {.title = Message(batches.size() == 1 ? phrase("Merge batch") : phrase("Merge batches"))}};
    for (const TeamBatch& batch : batches) {
        const BatchCard& card = batch.card;
        const bool is_alike = held && held->purpose == BatchPurpose::correcting && card.purpose == held->purpose &&
                              card.language == held->language && card.layer == held->layer;
        if (held && held->id != card.id && !is_alike) {
            throw Error(phrase("Batch %1 has other work than the batch in this project; give it to %2, or open it as a "
                               "project of its own."),
                        card.number, card.lead);
        }
        merge.tallies.push_back(merger.merge(batch, monitor));
    }
    merger.add_changes_to(merge.changes);
    return merge;
}

} // namespace verbena
