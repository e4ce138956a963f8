// What a user can do to one entry. Typed text is trimmed and put in NFC; what cannot be kept throws an `Error`.
// Edit a copy, and store it with `PutEntry`; `change_entries` does both.
#pragma once

#include "corpus/entry.h"

namespace verbena {

/// Refuses bytes that are not UTF-8, and control characters, which no XML file could hold.
std::string clean_text(std::string_view typed);

/// Refuses an empty part, and a bar anywhere but in the object.
Triple clean_triple(const Triple& typed);

/// The same for the same facts in any order. Projects store it, so it must never change.
std::uint64_t hash_of_facts(const std::vector<Triple>& triples);

/// Sets the triples and their shape. Texts become stale unless only the order changed, and fresh again when the
/// triples that they were written for come back. Triples that the entry has already are taken as they are.
void edit_triples(Entry& entry, std::vector<Triple> triples);

/// The text goes last, with a `lid` of its own.
void add_text(Entry& entry, std::string_view language, std::string_view content);
/// Adds a copy of the text that points at it as its correction, and returns its place.
std::size_t add_correction(Entry& entry, std::size_t index);
/// New words make a stale text fresh. Outside the original layer a text is a machine's, and stays as it is: the words
/// go into its correction, which is added last if there is none. Returns the place of the text that has the words.
std::size_t edit_text(Entry& entry, std::size_t index, std::string_view content);
/// The place of the text's correction, rejected or not.
std::optional<std::size_t> correction_of(const Entry& entry, std::size_t index);
/// Rejects a text and its corrections, or takes that back.
void set_rejection(Entry& entry, std::size_t index, Rejection rejection);
/// Says that the text translates the English one at `source`.
void set_source(Entry& entry, std::size_t index, std::size_t source);
/// Says that a stale text fits the triples as they are.
void confirm_text(Entry& entry, std::size_t index);
void remove_text(Entry& entry, std::size_t index);

/// `links` is an entry's `links` or its `dbpedia_links`.
void add_link(std::vector<Link>& links, const Link& link);
void edit_link(std::vector<Link>& links, std::size_t index, const Link& link);
void remove_link(std::vector<Link>& links, std::size_t index);

} // namespace verbena
