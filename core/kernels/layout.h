// Sequences lie end to end, a row for each token, so that no layer but attention ever works on padding.
#pragma once

#include "kernels/tensor.h"

#include <vector>

namespace verbena {

class Layout {
public:
    /// Filler rows, which no token attends to, follow the tokens' until there is a multiple of `row_multiple`.
    Layout(std::vector<std::int64_t> lengths, at::Device device, std::int64_t row_multiple = 1);

    /// Each sequence has `length` rows, of which only so many are tokens as `real_lengths` says, on the device. Nothing
    /// on the host then depends on those, as a CUDA graph requires.
    static Layout padded(Tensor real_lengths, std::int64_t length);
    bool is_padded() const { return real_lengths_.defined(); }

    std::int64_t rows() const { return rows_; }
    std::int64_t count() const { return std::ssize(lengths_); }
    std::int64_t longest() const { return longest_; }
    at::Device device() const { return device_; }
    std::int64_t length(std::int64_t sequence) const { return lengths_[static_cast<std::size_t>(sequence)]; }
    /// For `count()`, that is the first filler row.
    std::int64_t first_row(std::int64_t sequence) const { return first_rows_[static_cast<std::size_t>(sequence)]; }

    /// From rows × width to sequences × longest × width. The padding holds arbitrary finite values.
    Tensor pad(const Tensor& rows) const;
    Tensor unpad(const Tensor& padded) const;

    /// For each row, its place in its sequence.
    Tensor positions() const;

    /// Sequences × 1 × 1 × longest, in fp32: added to attention scores, it hides the padding.
    Tensor padding_mask() const;

private:
    std::vector<std::int64_t> lengths_;
    std::vector<std::int64_t> first_rows_{0};
    std::int64_t longest_;
    std::int64_t rows_;
    at::Device device_;
    /// Undefined when each row is a cell and each cell a row.
    Tensor row_of_cell_;
    Tensor cell_of_row_;
    Tensor real_lengths_;
};

/// The score of a key that a query may not see. Unlike minus infinity, it never gives a NaN.
inline constexpr float hidden_score = -1e9F;

} // namespace verbena
