// What the user wants of a job, left in its folder for its keeper.
//
// Every wish is also the run's `stop` file, whose content says which it is. So a worker saves and ends on any of them
// even if its keeper has died.
#pragma once

#include "jobs/run_folder.h"

namespace verbena {

enum class Wish : std::uint8_t { none, stop, pause, cancel };
template <>
inline constexpr std::array enum_names<Wish>{"none", "stop", "pause", "cancel"};

Wish wish_for(const RunFolder& run);
/// A pause does not take the place of a wish to end.
void make_wish(const RunFolder& run, Wish wish);

/// From the wish to pause until `release`, which may come before the worker has even saved.
bool is_held(const RunFolder& run);
void release(const RunFolder& run);

} // namespace verbena
