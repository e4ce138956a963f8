// The limits on one entry, which are the same whatever file it comes from.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"

namespace verbena {

/// The end of a sentence that says which limit `entry` is past, if any.
std::optional<Message> exceeded_limit(const Entry& entry);

} // namespace verbena
