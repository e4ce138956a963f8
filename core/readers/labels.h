// The official labels that say which test entries are seen and which unseen.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// By `eid`.
using Labels = std::map<std::string, Familiarity, std::less<>>;

/// Knows `type1` to `type3`, and Verbena's own names.
std::optional<Familiarity> familiarity_named(std::string_view name);

/// Since `eid` repeats across files, labels apply only to entries that they match one to one. Returns whether they did.
bool apply_labels(const Labels& labels, std::span<Entry* const> entries);

} // namespace verbena
