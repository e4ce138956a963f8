#include "base/parallel.h"

#include "base/platform.h"
#include "platform/machine.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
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

    // A helper waits until it is placed, because the handle of one that has ended would stand for the caller.
    std::vector<std::future<void>> results;
    std::vector<std::jthread> helpers;
    for (std::size_t thread = 1; thread < std::min<std::size_t>(count, processor_count()); ++thread) {
        std::promise<void> placed;
        std::packaged_task<void()> help([&take_turns, is_placed = placed.get_future()] {
            is_placed.wait();
            take_turns();
        });
        results.push_back(help.get_future());
        move_off_this_processor(helpers.emplace_back(std::move(help)));
        placed.set_value();
    }
    take_turns();
    for (std::future<void>& result : results) {
        result.get();
    }
}

} // namespace verbena
