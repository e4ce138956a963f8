// Entries, systems and sources as stored: Protocol Buffers' wire format, with the fields that docs/projects.md lists.
#pragma once

#include "project/item.h"
#include "project/rank.h"
#include "project/system.h"

namespace verbena {

/// What a project knows of an entry besides its content.
struct EntryStamp {
    Rank rank;
    Revision revision = first_revision;
    /// Added or changed in any way since the project was made.
    bool is_edited = false;
};

struct EntryRecord {
    Entry entry;
    EntryStamp stamp;
};

struct SystemRecord {
    System system;
    Rank rank;
};

ItemKey entry_key(EntryId id);
EntryId entry_id(const ItemKey& key);
ItemKey system_key(std::string_view name, std::string_view language);
ItemKey source_key(SourceId id);

std::string encode_entry(const Entry& entry, const EntryStamp& stamp);
std::string encode_system(const System& system, const Rank& rank);
std::string encode_source(const SourceFile& source);

/// These throw `protozero::exception` for a damaged record.
EntryRecord decode_entry(std::string_view record);
Rank decode_rank(std::string_view entry_record);
SystemRecord decode_system(std::string_view record);
/// Its text stays packed.
SourceFile decode_source(std::string_view record);

} // namespace verbena
