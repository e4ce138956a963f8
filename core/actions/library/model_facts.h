// A model's facts in words, the same in the window and on the command line.
#pragma once

#include "actions/library/library.h"

namespace verbena {

/// A run goes by its folder's name.
std::string title_of(const LibraryModel& model);

/// Such as `mT5` or `T5 adapter`.
Message spell_family(const LibraryModel& model);
/// Such as `61 M`. Empty if unknown.
Message spell_weights(const LibraryModel& model);
/// Such as `242 MB`.
Message spell_bytes(std::uint64_t bytes);
/// The names of up to `most` languages, or else how many there are.
Message spell_languages(const ModelCard& card, std::size_t most);
/// Says so if it is non-commercial.
Message spell_licence(const ModelCard& card);

} // namespace verbena
