// Changes and values that are too large for the window's thread.
#pragma once

#include "platform/machine.h"
#include "project/change.h"

#include <QThreadPool>

#include <memory>
#include <optional>

namespace verbena {

/// Storing or taking in this many entries takes about 100 ms.
inline constexpr std::size_t bulk_size = 2000;

inline bool is_bulk(const Difference& difference) {
    return difference.entries.size() >= bulk_size;
}

/// Just one, so that the window keeps a processor. Qt's own pool will not do, since painting waits for it.
QThreadPool& freeing_thread();

/// Merely freeing a large corpus takes a good part of a second.
template <typename Value>
void free_in_background(Value value) {
    const auto held = std::make_shared<std::optional<Value>>(std::move(value));
    freeing_thread().start([held] {
        give_way_to_main_thread();
        *held = std::nullopt;
    });
}

/// The same object, for views and tasks to share. Whichever lets go of it last does not wait for it to be freed.
template <typename Value>
std::shared_ptr<Value> lightly_held(std::shared_ptr<Value> shared) {
    Value* const value = shared.get();
    return {value, [shared = std::move(shared)](Value* /*value*/) mutable {
                if (shared.use_count() == 1) {
                    free_in_background(std::move(shared));
                }
                shared.reset();
            }};
}

template <typename Value>
std::shared_ptr<const Value> share_lightly(Value value) {
    return lightly_held(std::make_shared<const Value>(std::move(value)));
}

} // namespace verbena
