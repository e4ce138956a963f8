// Changes to a vector, made in place and moving only the items behind them.
#pragma once

#include <algorithm>
#include <vector>

namespace verbena {

/// Reserves more than `size`, so that the next insertion need not move everything. Untouched pages cost no memory.
template <typename Value>
void make_room(std::vector<Value>& values, std::size_t size) {
    if (size > values.capacity()) {
        values.reserve(size + size / 2);
    }
}

/// All positions are those before the patch.
template <typename Value>
struct Patch {
    struct Placed {
        std::size_t position = 0;
        Value value;
    };

    std::vector<Placed> replaced;
    /// Ascending.
    std::vector<std::size_t> removed;
    /// Ascending. Each goes in front of the item at its position.
    std::vector<Placed> inserted;

    std::size_t size() const { return replaced.size() + removed.size() + inserted.size(); }

    void apply_to(std::vector<Value>& values) && {
        for (Placed& placed : replaced) {
            values[placed.position] = std::move(placed.value);
        }
        close_gaps(values);
        open_gaps(values);
    }

private:
    static auto at(std::vector<Value>& values, std::size_t position) {
        return values.begin() + static_cast<std::ptrdiff_t>(position);
    }

    void close_gaps(std::vector<Value>& values) const {
        for (std::size_t gap = 0; gap < removed.size(); ++gap) {
            const std::size_t end = gap + 1 < removed.size() ? removed[gap + 1] : values.size();
            std::move(at(values, removed[gap] + 1), at(values, end), at(values, removed[gap] - gap));
        }
        values.resize(values.size() - removed.size());
    }

    void open_gaps(std::vector<Value>& values) {
        std::size_t end = values.size();
        make_room(values, end + inserted.size());
        values.resize(end + inserted.size());
        for (std::size_t gaps = inserted.size(); gaps > 0; --gaps) {
            Placed& placed = inserted[gaps - 1];
            const auto removed_before = std::ranges::lower_bound(removed, placed.position) - removed.begin();
            const std::size_t start = placed.position - static_cast<std::size_t>(removed_before);
            std::move_backward(at(values, start), at(values, end), at(values, end + gaps));
            values[start + gaps - 1] = std::move(placed.value);
            end = start;
        }
    }
};

} // namespace verbena
