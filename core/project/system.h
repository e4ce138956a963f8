// A system: one source of texts to compare, whether generated here or imported.
#pragma once

#include "corpus/entry.h"

#include <unordered_map>

namespace verbena {

/// Tied to its entry's id, never to a position, so that it stays with the entry whatever is edited around it.
struct Output {
    std::string text;
    /// The text of each part, if the entry was split.
    std::vector<std::string> parts;
    /// The entry's revision when the text was made. The project sets it where it is 0.
    std::int64_t revision = 0;

    bool operator==(const Output&) const = default;
};

struct System {
    /// Unique among the systems of its language.
    std::string name;
    std::string language;
    /// The file that it was imported from, or the model and settings that made it.
    std::string origin;
    std::unordered_map<EntryId, Output> outputs;

    bool operator==(const System&) const = default;
};

} // namespace verbena
