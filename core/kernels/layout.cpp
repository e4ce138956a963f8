#include "kernels/layout.h"

#include <ATen/ops/arange.h>

#include <algorithm>
#include <numeric>

namespace verbena {

Layout::Layout(std::vector<std::int64_t> lengths, at::Device device, std::int64_t row_multiple)
    : lengths_(std::move(lengths)),
      longest_(std::ranges::max(lengths_)),
      rows_(round_up(std::reduce(lengths_.begin(), lengths_.end()), row_multiple)),
      device_(device) {
    std::partial_sum(lengths_.begin(), lengths_.end(), std::back_inserter(first_rows_));
    if (std::ranges::min(lengths_) == longest_ && rows_ == count() * longest_) {
        return;
    }
    std::vector<std::int64_t> row_of_cell;
    std::vector<std::int64_t> cell_of_row;
    for (const std::int64_t tokens : lengths_) {
        const std::int64_t first = std::ssize(cell_of_row);
        for (std::int64_t position = 0; position < longest_; ++position) {
            if (position < tokens) {
                cell_of_row.push_back(std::ssize(row_of_cell));
            }
            row_of_cell.push_back(first + position % tokens);
        }
    }
    cell_of_row.resize(static_cast<std::size_t>(rows_));
    row_of_cell_ = index_tensor(row_of_cell, device);
    cell_of_row_ = index_tensor(cell_of_row, device);
}

Layout Layout::padded(Tensor real_lengths, std::int64_t length) {
    Layout layout(std::vector(static_cast<std::size_t>(real_lengths.size(0)), length), real_lengths.device());
    layout.real_lengths_ = std::move(real_lengths);
    return layout;
}

Tensor Layout::pad(const Tensor& rows) const {
    return (row_of_cell_.defined() ? rows.index_select(0, row_of_cell_) : rows).unflatten(0, {count(), longest_});
}

Tensor Layout::unpad(const Tensor& padded) const {
    const Tensor cells = padded.flatten(0, 1);
    return cell_of_row_.defined() ? cells.index_select(0, cell_of_row_) : cells;
}

Tensor Layout::positions() const {
    return unpad(at::arange(longest_, at::device(device_)).expand({count(), -1}));
}

Tensor Layout::padding_mask() const {
    const Tensor places = at::arange(longest_, at::device(device_));
    const Tensor lengths = is_padded() ? real_lengths_ : index_tensor(lengths_, device_);
    return places.ge(lengths.view({-1, 1, 1, 1})).to(at::kFloat).mul_(hidden_score);
}

} // namespace verbena
