#include "base/parallel.h"

#include "base/platform.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace verbena {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };

    std::vector<std::future<void>> helpers;
    for (std::size_t thread = 1; thread < std::min<std::size_t>(count, processor_count()); ++thread) {
        helpers.push_back(std::async(std::launch::async, take_turns));
    }
    take_turns();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace verbena
