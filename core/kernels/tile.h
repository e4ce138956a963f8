// A small fp32 matrix that stays in the processor's cache while one head of one sequence is worked out.
#pragma once

#include "kernels/registers.h"

#include <array>

namespace verbena {

/// Both sides are padded with zeros to whole registers.
class Tile {
public:
    float* operator[](std::int64_t row) { return values_ + row * stride_; }
    const float* operator[](std::int64_t row) const { return values_ + row * stride_; }

    /// From a matrix whose rows lie `stride` apart.
    template <typename Element>
    void read(const Element* from, std::int64_t stride, std::int64_t rows, std::int64_t columns) {
        clear(rows, columns);
        for (std::int64_t row = 0; row < rows; ++row) {
            for_each_in_row(0, columns, [in = from + row * stride, out = (*this)[row]](std::int64_t at) {
                out[at] = widen(in[at]);
            });
        }
    }

    template <typename Element>
    void write(Element* to, std::int64_t stride) const {
        for (std::int64_t row = 0; row < rows_; ++row) {
            for_each_in_row(0, columns_, [in = (*this)[row], out = to + row * stride](std::int64_t at) {
                out[at] = narrow<Element>(in[at]);
            });
        }
    }

    void transpose(const Tile& other) {
        resize(other.columns_, other.rows_);
        for (std::int64_t row = 0; row < other.stride_; row += 4) {
            for (std::int64_t column = 0; column < stride_; column += 4) {
                transpose_square(other[column] + row, other.stride_, (*this)[row] + column, stride_);
            }
        }
    }

    enum class Left : std::uint8_t { plain, transposed };

    template <std::int64_t Count, Left Form = Left::plain>
    void multiply(const Tile& left, const Tile& right) {
        constexpr std::int64_t rows_at_once = 8;
        const std::int64_t row_step = Form == Left::plain ? left.stride_ : 1;
        const std::int64_t term_step = Form == Left::plain ? 1 : left.stride_;
        resize(Form == Left::plain ? left.rows_ : left.columns_, right.columns_);
        for (std::int64_t first = 0; first < rows_; first += rows_at_once) {
            for (std::int64_t column = 0; column < stride_; column += Count) {
                std::array<Register<Count>, rows_at_once> sums{};
                for (std::int64_t term = 0; term < right.rows_; ++term) {
                    const Register<Count> factors = load<Count>(right[term] + column);
                    const float* weights = left[0] + first * row_step + term * term_step;
#pragma GCC unroll 8
                    for (std::int64_t row = 0; row < rows_at_once; ++row) {
                        sums[static_cast<std::size_t>(row)] += weights[row * row_step] * factors;
                    }
                }
#pragma GCC unroll 8
                for (std::int64_t row = 0; row < rows_at_once; ++row) {
                    store<Count>(sums[static_cast<std::size_t>(row)], (*this)[first + row] + column);
                }
            }
        }
    }

private:
    void resize(std::int64_t rows, std::int64_t columns) {
        rows_ = rows;
        columns_ = columns;
        stride_ = round_up(columns, widest_register);
        values_ = memory_.with_room_for(round_up(rows, widest_register) * stride_);
    }

    void clear(std::int64_t rows, std::int64_t columns) {
        resize(rows, columns);
        std::fill((*this)[columns == stride_ ? rows : 0], (*this)[round_up(rows, widest_register)], 0.F);
    }

    /// Four rows of four.
    static void transpose_square(const float* from, std::int64_t from_stride, float* to, std::int64_t to_stride) {
        const auto low = [](Register<4> one, Register<4> other) {
            return __builtin_shufflevector(one, other, 0, 4, 1, 5);
        };
        const auto high = [](Register<4> one, Register<4> other) {
            return __builtin_shufflevector(one, other, 2, 6, 3, 7);
        };
        const auto row = [=](std::int64_t index) { return load<4>(from + index * from_stride); };
        store<4>(low(low(row(0), row(2)), low(row(1), row(3))), to);
        store<4>(high(low(row(0), row(2)), low(row(1), row(3))), to + to_stride);
        store<4>(low(high(row(0), row(2)), high(row(1), row(3))), to + 2 * to_stride);
        store<4>(high(high(row(0), row(2)), high(row(1), row(3))), to + 3 * to_stride);
    }

    Workspace<float> memory_;
    float* values_ = nullptr;
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
    std::int64_t stride_ = 0;
};

} // namespace verbena
