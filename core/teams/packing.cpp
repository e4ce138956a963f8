#include "teams/packing.h"

#include "base/hash.h"
#include "corpus/text_sources.h"
#include "glossary/glossary.h"
#include "project/creation.h"
#include "review/review_edits.h"
#include "teams/dealing.h"
#include "teams/ledger.h"
#include "teams/team_records.h"
#include "teams/working_copy.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

std::vector<std::string> names_starting_with(const Writings& writings, const std::string& prefix) {
    std::vector<std::string> names;
    for (auto next = writings.lower_bound(prefix); next != writings.end() && next->first.starts_with(prefix); ++next) {
        names.push_back(next->first);
    }
    return names;
}

std::vector<SharedKey> carried_texts(const Entry& entry, const BatchCard& card) {
    std::vector<SharedKey> keys;
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const Text& text = entry.texts[index];
        if (card.carries(text.language, text.layer) && !is_blank(text.content) && !corrected_by(entry, text)) {
            keys.push_back(shared_text_key(entry, index));
        }
    }
    return keys;
}

/// Without what only the sender's own files have.
Entry carried_entry(Entry entry, const BatchCard& card) {
    std::erase_if(entry.texts, [&card](const Text& text) { return !card.carries(text.language, text.layer); });
    entry.original_triple_sets.clear();
    entry.own_parts.clear();
    entry.file_order.clear();
    entry.provenance = {};
    return entry;
}

class Packer {
public:
    enum class Occasion : std::uint8_t { deal, later };

    Packer(const Project& project, Occasion occasion, const Monitor& monitor)
        : project_(&project), occasion_(occasion), monitor_(&monitor), ledger_(project), work_(project) {}

    void pack(const BatchCard& card) {
        TeamBatch batch{.card = card, .sender = ledger_.hand()};
        batch.card.systems.clear();
        batch.card.has_returned = batch.card.is_closed = false;
        // It would tell a rater which wording the team prefers.
        if (card.purpose == BatchPurpose::correcting) {
            add_glossary(batch);
        }
        for (const EntryId id : card.entries) {
            monitor_->throw_if_stopped();
            if (work_.find(id) != nullptr) {
                add_entry(batch, id);
            }
            if (work_.find(id) != nullptr && card.purpose == BatchPurpose::rating) {
                add_outputs(batch, outputs_to_rate(*project_, card, id), id);
            }
        }
        if (card.purpose == BatchPurpose::rating && ledger_.hand().is_lead() && batch.systems.empty()) {
            throw Error(phrase("The outputs of batch %1 are gone, or their systems were renamed; deal a new one."),
                        card.number);
        }
        std::ranges::sort(batch.lineages, {}, &Lineage::key);
        dispatch_.batches.push_back(std::move(batch));
    }

    Dispatch finish(Message title) && {
        dispatch_.changes.title = std::move(title);
        work_.add_changes_to(dispatch_.changes);
        ledger_.add_changes_to(dispatch_.changes);
        return std::move(dispatch_);
    }

private:
    void add_glossary(TeamBatch& batch) {
        std::set<SharedKey> keys = ledger_.keys_of(std::nullopt);
        for (const auto& [name, record] : project_->writings(ItemKind::glossary)) {
            keys.insert({.kind = SharedKind::term, .name = name});
        }
        for (const SharedKey& key : keys) {
            if (glossary_language(key.name) == batch.card.language) {
                add_lineage(batch, key);
            }
        }
    }

    void add_entry(TeamBatch& batch, EntryId id) {
        const std::set<SharedKey> known = ledger_.keys_of(id);
        name_texts(batch.card, id, known);
        std::set<SharedKey> keys{{.entry = id}};
        std::vector<SharedKey> texts = carried_texts(*work_.find(id), batch.card);
        std::ranges::copy_if(known, std::back_inserter(texts), [&batch](const SharedKey& key) {
            return key.kind == SharedKind::text && batch.card.carries(key.language, key.detail);
        });
        for (const SharedKey& key : texts) {
            keys.insert(key);
            keys.merge(remarks_on(key, known));
            if (const PutWriting review = put_review(key.text(), work_.review_of(key.text())); review.text) {
                batch.reviews[review.name] = *review.text;
            }
        }
        if (batch.card.purpose == BatchPurpose::rating) {
            keys.merge(ratings_of(batch.card, id, known));
        }
        for (const SharedKey& key : keys) {
            add_lineage(batch, key);
        }
        batch.entries.push_back(carried_entry(*work_.find(id), batch.card));
    }

    /// Gives every text a `lid` that means the same in all copies of the project.
    void name_texts(const BatchCard& card, EntryId id, const std::set<SharedKey>& known) {
        for (const SharedKey& key : carried_texts(*work_.find(id), card)) {
            const std::size_t index = index_of(*work_.find(id), key.text()).value();
            if (work_.find(id)->texts[index].lid != key.name) {
                pin_key(work_.edit_entry(id), index);
            }
            if (occasion_ == Occasion::later && !known.contains(key)) {
                // Somebody else may have added another text under the same free lid.
                const std::string seed = fmt::format("{}\n{}", key.name, work_.find(id)->texts[index].content);
                work_.rename_text(key.text(), fmt::format("N{:08x}", static_cast<std::uint32_t>(stable_hash(seed))));
            }
        }
    }

    std::set<SharedKey> remarks_on(const SharedKey& text, const std::set<SharedKey>& known) const {
        const auto remark = [&text](SharedKind kind, const std::string& author) {
            return SharedKey{
                .entry = text.entry, .kind = kind, .language = text.language, .name = text.name, .detail = author};
        };
        std::set<SharedKey> keys{remark(SharedKind::source, "")};
        for (const auto& [author, comment] : work_.review_of(text.text()).comments) {
            keys.insert(remark(SharedKind::comment, author));
        }
        std::ranges::copy_if(known, std::inserter(keys, keys.end()),
                             [&](const SharedKey& key) { return key == remark(SharedKind::comment, key.detail); });
        return keys;
    }

    /// A rater never gets to see another's ratings.
    std::set<SharedKey> ratings_of(const BatchCard& card, EntryId id, const std::set<SharedKey>& known) const {
        std::set<SharedKey> keys;
        std::ranges::copy_if(known, std::inserter(keys, keys.end()), [&](const SharedKey& key) {
            const auto is_of_batch = [&card](const Commit& commit) { return commit.hand.batch == card.id; };
            return key.kind == SharedKind::rating &&
                   (!ledger_.hand().is_lead() || std::ranges::any_of(ledger_.of(key).commits(), is_of_batch));
        });
        if (!ledger_.hand().is_lead()) {
            const std::string prefix = fmt::format("{}/{}/", card.language, to_hex(static_cast<std::uint64_t>(id)));
            for (const std::string& name : names_starting_with(project_->writings(ItemKind::ratings), prefix)) {
                keys.insert({.entry = id, .kind = SharedKind::rating, .name = name});
            }
        }
        return keys;
    }

    void add_lineage(TeamBatch& batch, const SharedKey& key) {
        Lineage lineage = ledger_.of(key);
        const std::size_t commits = lineage.commits().size();
        lineage.record(work_.read(key), ledger_.hand());
        if (lineage.commits().empty()) {
            return;
        }
        const bool is_fresh = lineage.commits().size() > commits;
        if (is_fresh) {
            ++dispatch_.fresh;
            ledger_.put(lineage);
        }
        // What is dealt needs no second record: a merge knows it for the lead's own, even if the deal was undone.
        const auto is_own = [this](const Commit& commit) { return commit.hand.is_same_desk(ledger_.hand()); };
        if (lineage.is_as_dealt() ? is_fresh && occasion_ == Occasion::later
                                  : std::ranges::any_of(lineage.commits(), is_own)) {
            dispatch_.own.push_back(lineage);
        }
        batch.lineages.push_back(std::move(lineage));
    }

    /// The n-th system has each entry's n-th text in alphabetical order, so even the file tells no system apart.
    static void add_outputs(TeamBatch& batch, const std::set<std::string>& texts, EntryId id) {
        std::size_t place = 0;
        for (const std::string& text : texts) {
            if (place == batch.systems.size()) {
                batch.systems.push_back({.name = fmt::format("Text {}", place + 1), .language = batch.card.language});
            }
            batch.systems[place++].outputs[id].text = text;
        }
    }

    const Project* project_;
    Occasion occasion_;
    const Monitor* monitor_;
    Ledger ledger_;
    WorkingCopy work_;
    Dispatch dispatch_;
};

} // namespace

Dispatch pack_new_batches(const Project& project, std::span<const BatchCard> cards, const Monitor& monitor) {
    Packer packer(project, Packer::Occasion::deal, monitor);
    std::uint64_t done = 0;
    for (const BatchCard& card : cards) {
        monitor.report({.activity = Message(phrase("Packing batches")), .done = done++, .total = cards.size()});
        packer.pack(card);
    }
    Dispatch dispatch = std::move(packer).finish(Message(phrase("Deal batches")));
    std::ranges::transform(cards, std::back_inserter(dispatch.changes.changes), put_dealt_batch);
    return dispatch;
}

Dispatch pack_batch(const Project& project, const BatchCard& card, const Monitor& monitor) {
    Packer packer(project, Packer::Occasion::later, monitor);
    packer.pack(card);
    Dispatch dispatch = std::move(packer).finish(Message(phrase("Send batch")));
    const TeamBatch& batch = dispatch.batches.front();
    if (!batch.sender.is_lead() &&
        (batch.entries.size() != card.entries.size() || batch.entries.size() != project.corpus().size())) {
        monitor.warn(Message(phrase("A batch does not tell of entries that you have added or deleted; tell %1 "
                                    "yourself, or reject their texts instead."),
                             card.lead));
    }
    return dispatch;
}

Project unpack_batch(const TeamBatch& batch, const fs::path& folder, std::string_view holder, const Monitor& monitor) {
    std::vector<PutWriting> writings{put_annotator(holder), put_held_batch(batch.card)};
    for (const auto& [name, record] : batch.reviews) {
        if (parse_text_key(name)) {
            writings.push_back({.kind = ItemKind::review, .name = name, .text = record});
        }
    }
    for (const Lineage& lineage : batch.lineages) {
        writings.push_back(put_lineage(lineage));
        const std::optional<ItemKey> writing = writing_of(lineage.key());
        if (const Commit* current = lineage.current();
            writing && current != nullptr && !current->version.words.empty()) {
            writings.push_back({.kind = writing->kind, .name = writing->name, .text = current->version.words});
        }
    }
    return create_project(folder, {.corpus = batch.entries, .systems = batch.systems, .writings = std::move(writings)},
                          monitor);
}

} // namespace verbena
