#include "teams/merging.h"

#include "base/hash.h"
#include "glossary/glossary.h"
#include "ratings/rating_records.h"
#include "review/review_edits.h"
#include "teams/ledger.h"
#include "teams/working_copy.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace verbena {
namespace {

/// What a batch may change. The card must be the project's own, and not the one that came in the file.
class Remit {
public:
    Remit(const BatchCard& card, const Hand& sender)
        : card_(&card), is_from_lead_(sender.is_lead()), entries_(card.entries.begin(), card.entries.end()) {}

    bool covers(const SharedKey& key) const {
        if (key.entry && !entries_.contains(*key.entry)) {
            return false;
        }
        const bool is_correcting = card_->purpose == BatchPurpose::correcting;
        switch (key.kind) {
        case SharedKind::triples:
            // A rater's new triples would end everybody else's ratings of the entry.
            return is_correcting || is_from_lead_;
        case SharedKind::text:
            return card_->carries(key.language, key.detail);
        case SharedKind::term:
            return is_correcting && glossary_language(key.name) == card_->language;
        case SharedKind::rating:
            return !is_correcting && language_rated_in(key.name) == card_->language &&
                   entry_rated_in({.kind = ItemKind::ratings, .name = key.name}) == key.entry;
        default:
            return covers_remarks_on(key.text());
        }
    }

    bool covers_remarks_on(const TextKey& text) const {
        return entries_.contains(text.entry) && card_->carries(text.language, card_->layer);
    }

private:
    const BatchCard* card_;
    bool is_from_lead_;
    std::unordered_set<EntryId> entries_;
};

/// Holders who correct the same layer may merge each other's files.
void check_is_alike(const BatchCard& card, const BatchCard& held) {
    const bool is_alike = held.purpose == BatchPurpose::correcting && card.purpose == held.purpose &&
                          card.language == held.language && card.layer == held.layer;
    if (held.id != card.id && !is_alike) {
        throw Error(phrase("Batch %1 has other work than the batch in this project; give it to %2, or open it as a "
                           "project of its own."),
                    card.number, card.lead);
    }
}

class Merger {
public:
    explicit Merger(const Project& project) : ledger_(project), work_(project), held_(held_batch(project)) {
        for (BatchCard& card : dealt_batches(project)) {
            last_number_ = card.number;
            cards_.emplace(card.id, card);
        }
    }

    MergeTally merge(const TeamBatch& batch, const Monitor& monitor) {
        if (held_) {
            check_is_alike(batch.card, *held_);
        }
        MergeTally tally{.card = held_ ? batch.card : note_return(batch), .sender = batch.sender};
        const Remit remit(held_ ? *held_ : tally.card, batch.sender);
        for (const Lineage& theirs : batch.lineages) {
            monitor.throw_if_stopped();
            const bool is_covered = remit.covers(theirs.key()) && !names_another_layers_text(theirs.key());
            if (is_covered && work_.has_place_for(theirs.key())) {
                merge_lineage(theirs, tally);
            } else if (!held_ && !ledger_.of(theirs.key()).has_all_of(theirs)) {
                tally.left_out += is_covered ? 1U : 0U;
                tally.not_dealt += is_covered || theirs.is_as_dealt() ? 0U : 1U;
            }
        }
        const Reviews reviews(batch.reviews);
        for (const auto& [key, review] : reviews.all()) {
            if (remit.covers_remarks_on(key)) {
                merge_effort(key, review);
            }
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

    /// Texts are found by their `lid`. One that has been shared stays so if its layer is renamed.
    bool names_another_layers_text(const SharedKey& key) const {
        const Entry* entry = key.kind == SharedKind::text ? work_.find(key.text().entry) : nullptr;
        const std::optional<std::size_t> index = entry != nullptr ? index_of(*entry, key.text()) : std::nullopt;
        return index && entry->texts[*index].layer != key.detail && ledger_.of(key).commits().empty();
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
    std::optional<BatchCard> held_;
    std::map<std::string, BatchCard> cards_;
    std::size_t last_number_ = 0;
};

} // namespace

bool is_of_team(const Project& project, const BatchCard& card) {
    return find_batch(project, card.id) || Ledger(project).team() == card.team;
}

TeamMerge merge_batches(const Project& project, std::span<const TeamBatch> batches, const Monitor& monitor) {
    Merger merger(project);
    TeamMerge merge{
        .changes = {.title = Message(batches.size() == 1 ? phrase("Merge batch") : phrase("Merge batches"))}};
    for (const TeamBatch& batch : batches) {
        merge.tallies.push_back(merger.merge(batch, monitor));
    }
    merger.add_changes_to(merge.changes);
    return merge;
}

} // namespace verbena
