// A whole WebNLG XML file, made by changing the file that its entries came from.
#pragma once

#include "base/monitor.h"
#include "writers/open_sources.h"

namespace verbena {

struct PlacedEntry {
    const Entry* entry = nullptr;
    /// The element that it is written from. Without one, it is spelled anew.
    std::optional<FileVersion> version;
};

/// Entries of one source leave all else in it as it is. Those of several are joined in the first, and state what their
/// own files left unsaid. `named_subset` is the one that the new file's name tells.
std::string spell_document(std::span<const PlacedEntry> entries, Subset named_subset, const Monitor& monitor);

} // namespace verbena
