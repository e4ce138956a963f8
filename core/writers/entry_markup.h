// An entry's element, spelled anew or changed from what its file has.
#pragma once

#include "writers/markup.h"
#include "writers/open_sources.h"

namespace verbena {

/// What an entry's element depends on in the file that it goes into.
struct EntrySetting {
    Indent indent;
    /// Of the file's entries that state none.
    Subset subset = Subset::unassigned;
    /// Of all its texts, if the file leaves that unsaid.
    std::string language;
    /// Add the attributes that the official reader needs, even to an entry that is unchanged.
    bool completes = false;
};

std::string spell_entry(const Entry& entry, const EntrySetting& setting);

struct RevisedEntry {
    std::string markup;
    /// An edited text had elements or comments in its midst, which have no place in the new one.
    bool lost_inline_markup = false;
};

/// The element of `version`, with the fewest changes that make it read as `entry`. `namespaces` are declarations that
/// it must bring along.
RevisedEntry revise_entry(const FileVersion& version, const Entry& entry, const EntrySetting& setting,
                          std::span<const XmlAttribute> namespaces);

} // namespace verbena
