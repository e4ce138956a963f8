// A tensor as PyTorch keeps it: a view into a flat storage, which several tensors may share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace verbena {

struct StridedView {
    std::span<const std::byte> storage;
    std::size_t element_size = 0;
    /// These three count elements, and none is negative. There is a stride for each extent, and no extent is zero.
    std::int64_t offset = 0;
    std::vector<std::int64_t> shape;
    std::vector<std::int64_t> strides;

    /// Whether every element lies in the storage. The other members may only be used if so.
    bool is_in_bounds() const;
    bool is_row_major() const;
    std::vector<std::byte> copy_in_row_major() const;
};

} // namespace verbena
