// Files of one reference a line, attached to a corpus by position.
#pragma once

#include "base/monitor.h"
#include "corpus/entry.h"
#include "inputs/line_file.h"

namespace verbena {

/// Files such as `cy_reference0` and `cy_reference1`, whose lines belong to the same entries.
struct ReferenceSet {
    std::vector<LineFile> files;
    /// Empty if neither the names nor the texts tell.
    std::string language;
    /// Empty for the original one.
    std::string layer;
};

/// What the names of one set's files have in common.
std::string name_without_digits(const fs::path& file);

/// Files that differ only in a number are one set.
std::vector<ReferenceSet> group_references(std::vector<LineFile> files);

/// Each line that is not blank becomes a text of its entry, unless that has it already. The lines go to the one set of
/// entries that has as many, as `entries_for_references` finds it. If this refuses, `corpus` is as it was.
void attach_references(Corpus& corpus, ReferenceSet references);

/// Without `language`, each set's own applies.
void attach_references(Corpus& corpus, std::span<const fs::path> files, const std::optional<std::string>& language,
                       const Monitor& monitor);

} // namespace verbena
