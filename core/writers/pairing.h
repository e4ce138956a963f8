// Which item of an edited list was which before, so that it keeps the markup around it.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// For each item of the edited list, its old position, or nothing if it is new. No position comes twice.
using Pairing = std::vector<std::optional<std::size_t>>;

Pairing pair_up(std::span<const Triple> was, std::span<const Triple> now);
Pairing pair_up(std::span<const std::vector<Triple>> was, std::span<const std::vector<Triple>> now);
Pairing pair_up(std::span<const Link> was, std::span<const Link> now);
Pairing pair_up(std::span<const Text> was, std::span<const Text> now);

} // namespace verbena
