// Independent pieces of work, spread over the processors.
#pragma once

#include <cstddef>
#include <functional>

namespace verbena {

/// Calls `work` with each index below `count`, in any order and on several threads, of which the caller's is one.
/// The first exception ends the loop and is thrown again.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace verbena
