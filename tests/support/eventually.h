// Waiting for what another process does.
#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace verbena {

/// Whether `condition` comes true. The patience is there to end a test that has failed, and measures nothing.
inline bool eventually(const std::function<bool()>& condition) {
    const auto end_of_patience = std::chrono::steady_clock::now() + std::chrono::minutes(3);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > end_of_patience) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

} // namespace verbena
