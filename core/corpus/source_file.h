// The XML files that entries were read from, kept so that an export can give back what `Entry` does not hold.
#pragma once

#include "base/files.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

/// Shared by its entries, and never changed.
struct SourceFile {
    SourceId id{};
    /// Absolute.
    std::string path;
    /// The folder or archive that the user named, or else the file's own folder. An exported folder mirrors it.
    std::string folder;

    // What the file's surroundings say for it.
    Subset subset = Subset::unassigned;
    /// Of all its texts, if they are not the English that they claim to be.
    std::string language;
    /// The name of the file that has its entries' familiarity.
    std::string labels;

    /// UTF-8 text, or if `is_packed` its Zstandard frame. A project keeps it packed until an export needs it.
    std::string bytes;
    bool is_packed = false;
    bool has_byte_order_mark = false;
};

/// Gives `source` its id, and hands it to the `entries` that were parsed from its text. `chosen` is what the user
/// named: the file itself, or something that holds it.
void attach_source(std::span<Entry> entries, SourceFile source, const fs::path& chosen);

std::string text_of(const SourceFile& source);
std::string packed_text_of(const SourceFile& source);

} // namespace verbena
