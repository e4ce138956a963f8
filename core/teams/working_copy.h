// The shared things as a project holds them now, however they came to be so. Because a team compares these with their
// lineages, it sees every edit: one on the Corpus page, a replacement and an undo like any other.
#pragma once

#include "project/project.h"
#include "teams/lineage.h"

namespace verbena {

/// Changes go to copies, until `add_changes_to` hands them over. The project must outlive it, unchanged.
class WorkingCopy {
public:
    explicit WorkingCopy(const Project& project) : project_(&project) {}

    /// Null for an entry that the project lacks.
    const Entry* find(EntryId id) const;
    /// Whether the project has the entry that the thing belongs to.
    bool has_place_for(const SharedKey& key) const { return !key.entry || find(*key.entry) != nullptr; }
    Review review_of(const TextKey& key) const;

    /// Both need a place for the key.
    Version read(const SharedKey& key) const;
    void write(const SharedKey& key, const Version& version, const std::string& author);

    Entry& edit_entry(EntryId id);
    Review& edit_review(const TextKey& key);
    /// Gives a text another `lid`, which its correction, translations and review follow.
    void rename_text(const TextKey& key, const std::string& lid);

    void add_changes_to(ChangeSet& change_set) const;

private:
    Version read_text(const SharedKey& key) const;
    void write_text(const SharedKey& key, const Version& version, const std::string& author);

    const Project* project_;
    std::map<EntryId, Entry> entries_;
    std::map<TextKey, Review> reviews_;
    std::map<ItemKey, std::string> writings_;
};

/// A line each. A line break inside a triple becomes a character that no text holds.
std::string spell_shared_triples(std::span<const Triple> triples);
std::vector<Triple> triples_spelled_by(std::string_view lines);

SharedKey shared_text_key(const Entry& entry, std::size_t index);

/// The writing that holds a term or a rating.
std::optional<ItemKey> writing_of(const SharedKey& key);

} // namespace verbena
