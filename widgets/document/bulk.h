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

} // namespace verbena
