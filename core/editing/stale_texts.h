// A stale text may say other facts than its triples. Training and scoring leave it out, and say so.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

/// Like `references_of`, without the stale ones.
std::vector<std::string> fresh_references_of(const Entry& entry, std::string_view language);

std::size_t count_stale_references(std::span<const Entry> entries, std::string_view language);

/// Tells the user that `count` texts were left out, and how to bring them back.
Message stale_texts_notice(std::size_t count);

} // namespace verbena
