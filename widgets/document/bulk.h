// Changes and values that are too large for the window's thread.
#pragma once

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

/// Merely freeing a large corpus takes a good part of a second.
template <typename Value>
void free_in_background(Value value) {
    const auto held = std::make_shared<std::optional<Value>>(std::move(value));
    QThreadPool::globalInstance()->start([held] { *held = std::nullopt; });
}

/// The same object, for views and tasks to share. Whichever lets go of it last does not wait for it to be freed.
template <typename Value>
std::shared_ptr<Value> lightly_held(std::shared_ptr<Value> shared) {
    Value* const value = shared.get();
    return {value, [shared = std::move(shared)](Value* /*value*/) mutable { free_in_background(std::move(shared)); }};
}

template <typename Value>
std::shared_ptr<const Value> share_lightly(Value value) {
    return lightly_held(std::make_shared<const Value>(std::move(value)));
}

} // namespace verbena
