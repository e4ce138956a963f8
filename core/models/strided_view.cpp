#include "models/strided_view.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace verbena {

bool StridedView::is_in_bounds() const {
    std::int64_t last = offset;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        std::int64_t reach = 0;
        if (__builtin_mul_overflow(shape[axis] - 1, strides[axis], &reach) ||
            __builtin_add_overflow(last, reach, &last)) {
            return false;
        }
    }
    return static_cast<std::size_t>(last) < storage.size() / element_size;
}

bool StridedView::is_row_major() const {
    std::int64_t row = 1;
    for (std::size_t axis = shape.size(); axis-- > 0;) {
        if (shape[axis] > 1 && strides[axis] != row) {
            return false;
        }
        row *= shape[axis];
    }
    return true;
}

std::vector<std::byte> StridedView::copy_in_row_major() const {
    const std::int64_t count = std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
    std::vector<std::byte> copy(static_cast<std::size_t>(count) * element_size);
    auto next = copy.begin();
    for (std::int64_t index = 0; index < count; ++index) {
        std::int64_t position = offset;
        std::int64_t rest = index;
        for (std::size_t axis = shape.size(); axis-- > 0; rest /= shape[axis]) {
            position += (rest % shape[axis]) * strides[axis];
        }
        const auto element = storage.subspan(static_cast<std::size_t>(position) * element_size, element_size);
        next = std::ranges::copy(element, next).out;
    }
    return copy;
}

} // namespace verbena
