#include "kernels/int8_matrix.h"

#include "kernels/registers.h"

#include <ATen/ops/empty.h>
#include <fbgemm/Fbgemm.h>

#include <cmath>

namespace verbena {
namespace {

/// So few outputs at a time that their integer sums are scaled while they are in the cache.
constexpr std::int64_t outputs_per_strip = 288;

constexpr std::int64_t cache_line = 64;

/// The size of the largest Hadamard matrix that fits `width` a whole number of times, and two whole registers too.
std::int64_t mixed_channels(std::int64_t width) {
    return width % (2 * widest_register) == 0 ? std::int64_t{1} << std::countr_zero(static_cast<std::uint64_t>(width))
                                              : 1;
}

/// Replaces lanes that are `Half` apart with their sum and difference, and so on up to the whole register.
template <std::int64_t Count, std::size_t Half = 1>
Register<Count> turn_lanes(Register<Count> values) {
    if constexpr (Half == Count) {
        return values;
    } else {
        const auto pair_up = [values]<std::size_t... Lane>(std::index_sequence<Lane...>) {
            return __builtin_shufflevector(values, values, (Lane ^ Half)...) +
                   values * Register<Count>{((Lane & Half) == 0 ? 1.F : -1.F)...};
        };
        return turn_lanes<Count, 2 * Half>(pair_up(std::make_index_sequence<Count>()));
    }
}

/// Does the same to each `Size` registers that are `distance` apart, after `prepare` has had each.
template <std::int64_t Count, std::size_t Size>
void turn_registers(float* row, std::int64_t width, std::int64_t distance, const auto& prepare) {
    constexpr int levels = std::countr_zero(Size);
    for (float* start = row; start < row + width; start += std::int64_t{Size} * distance) {
        for (float* first = start; first < start + distance; first += Count) {
            std::array<Register<Count>, Size> values{};
#pragma GCC unroll 8
            for (std::size_t index = 0; index < Size; ++index) {
                values[index] = prepare(load<Count>(first + static_cast<std::int64_t>(index) * distance));
            }
#pragma GCC unroll 3
            for (int level = 0; level < levels; ++level) {
                // Taking the pairs from the two halves and laying them side by side meets each bit of the index once.
                const std::array<Register<Count>, Size> before = values;
#pragma GCC unroll 4
                for (std::size_t index = 0; index < Size / 2; ++index) {
                    values[2 * index] = before[index] + before[index + Size / 2];
                    values[2 * index + 1] = before[index] - before[index + Size / 2];
                }
            }
#pragma GCC unroll 8
            for (std::size_t index = 0; index < Size; ++index) {
                store<Count>(values[index], first + static_cast<std::int64_t>(index) * distance);
            }
        }
    }
}

/// Multiplies by that matrix, unscaled, in as few passes over the row as the registers allow.
template <std::int64_t Count>
void turn(float* row, std::int64_t width) {
    const std::int64_t block = mixed_channels(width);
    const auto pass = [=](std::int64_t distance, const auto& prepare) {
        if (block >= 8 * distance) {
            turn_registers<Count, 8>(row, width, distance, prepare);
        } else if (block == 4 * distance) {
            turn_registers<Count, 4>(row, width, distance, prepare);
        } else {
            turn_registers<Count, 2>(row, width, distance, prepare);
        }
    };
    if (block > 1) {
        pass(Count, [](Register<Count> values) { return turn_lanes<Count>(values); });
    }
    for (std::int64_t distance = 8 * Count; distance < block; distance *= 8) {
        pass(distance, std::identity());
    }
}

/// Whole numbers from `-limit` to `limit`, plus `zero`.
struct Levels {
    float limit;
    float zero;
};

/// Without VNNI, FBGEMM adds pairs of products in 16 bits, which only rows of 7 bits never overflow.
Levels levels_of_rows() {
    const fbgemm::inst_set_t instructions = fbgemm::fbgemmInstructionSet();
    const bool has_vnni =
        instructions == fbgemm::inst_set_t::avx512_vnni || instructions == fbgemm::inst_set_t::avx512_vnni_ymm;
    return has_vnni ? Levels{.limit = 127, .zero = 128} : Levels{.limit = 63, .zero = 64};
}

struct QuantisedRows {
    Tensor bytes;
    Tensor scales;
};

QuantisedRows quantise(const Tensor& rows, Levels levels) {
    const std::int64_t width = rows.size(1);
    const std::int64_t padded = round_up(width, widest_register);
    QuantisedRows quantised{.bytes = rows.new_empty(rows.sizes(), at::kByte),
                            .scales = rows.new_empty({rows.size(0)}, at::kFloat)};
    auto* bytes = data_of<std::uint8_t>(quantised.bytes);
    auto* scales = data_of<float>(quantised.scales);
    with_element_type(rows, [&]<typename Element>(Element) {
        vectorised_for(rows.size(0), 2 * width, [=, all = data_of<Element>(rows)](std::int64_t index, auto lanes) {
            float* row = scratch<QuantisedRows>(width);
            for_each_in_row(0, width, [row, in = all + index * width](std::int64_t at) { row[at] = widen(in[at]); });
            std::fill(row + width, row + padded, 0.F);
            turn<lanes()>(row, width);
            Register<lanes()> sizes{};
            for (std::int64_t column = 0; column < padded; column += lanes) {
                const Register<lanes()> values = load<lanes()>(row + column);
                sizes = larger(sizes, larger(values, -values));
            }
            const float largest = fold<lanes()>(sizes, larger);
            scales[index] = largest / levels.limit;
            // Adding this rounds to a whole number, and leaves that number in the low bits.
            const float rounder = 0x1.8p23F + levels.zero;
            for_each_in_row(
                0, width,
                [=, out = bytes + index * width, factor = largest == 0 ? 0 : levels.limit / largest](std::int64_t at) {
                    out[at] = static_cast<std::uint8_t>(std::bit_cast<std::uint32_t>(row[at] * factor + rounder));
                });
        });
    });
    return quantised;
}

using PackedStrip = fbgemm::PackBMatrix<std::int8_t>;

/// Rows × the strip's outputs, valid until this thread's next call.
const std::int32_t* multiply_strip(const Tensor& bytes, PackedStrip& strip) {
    using PackedRows = fbgemm::PackAMatrix<std::uint8_t>;
    thread_local const Tensor memory = at::empty({PackedRows::packedBufferSize()}, at::kByte);
    const auto inputs = static_cast<std::int32_t>(bytes.size(1));
    PackedRows rows(fbgemm::matrix_op_t::NoTranspose, static_cast<std::int32_t>(bytes.size(0)), inputs,
                    data_of<std::uint8_t>(bytes), inputs, data_of<std::uint8_t>(memory));
    auto* sums = scratch<PackedStrip, std::int32_t>(bytes.size(0) * strip.numCols());
    fbgemm::DoNothing<std::int32_t, std::int32_t> nothing;
    fbgemm::fbgemmPacked(rows, strip, sums, sums, static_cast<std::uint32_t>(strip.numCols()),
                         fbgemm::memCopy<>(nothing), 0, 1);
    return sums;
}

} // namespace

struct Int8Matrix::Packed {
    std::vector<std::unique_ptr<PackedStrip>> strips;
    /// For each output.
    Tensor scales;
    Tensor biases;
    /// What the rows' zero adds to its sum.
    Tensor offsets;
};

Int8Matrix::Int8Matrix(const Tensor& weight, const Tensor& bias) {
    const auto inputs = static_cast<std::int32_t>(weight.size(1));
    const QuantisedRows quantised = quantise(weight, {.limit = 127, .zero = 0});
    const auto packed = std::make_shared<Packed>();
    packed->scales = quantised.scales.div(mixed_channels(inputs));
    packed->biases = bias.defined() ? bias.to(at::kFloat) : packed->scales.new_zeros({weight.size(0)});
    packed->offsets = weight.new_empty({weight.size(0)}, at::kInt);
    const auto* bytes = data_of<std::int8_t>(quantised.bytes);
    vectorised_for(weight.size(0), inputs, [&](std::int64_t output) {
        std::int32_t sum = 0;
#pragma omp simd reduction(+ : sum)
        for (std::int64_t input = 0; input < inputs; ++input) {
            sum += bytes[output * inputs + input];
        }
        data_of<std::int32_t>(packed->offsets)[output] = sum * static_cast<std::int32_t>(levels_of_rows().zero);
    });

    packed->strips.resize(static_cast<std::size_t>(round_up(weight.size(0), outputs_per_strip) / outputs_per_strip));
    at::parallel_for(0, std::ssize(packed->strips), 1, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t strip = begin; strip < end; ++strip) {
            const std::int64_t first = strip * outputs_per_strip;
            const auto outputs = static_cast<std::int32_t>(std::min(outputs_per_strip, weight.size(0) - first));
            packed->strips[static_cast<std::size_t>(strip)] = std::make_unique<PackedStrip>(
                fbgemm::matrix_op_t::Transpose, inputs, outputs, bytes + first * inputs, inputs);
        }
    });
    packed_ = packed;
}

Tensor Int8Matrix::operator()(const Tensor& rows) const {
    const QuantisedRows quantised = quantise(rows.contiguous(), levels_of_rows());
    const std::int64_t count = rows.size(0);
    const std::int64_t outputs = packed_->scales.size(0);
    Tensor products = rows.new_empty({count, outputs});
    with_element_type(products, [&]<typename Element>(Element) {
        vectorised_for(std::ssize(packed_->strips), outputs_per_strip * rows.size(1), [&](std::int64_t index) {
            PackedStrip& strip = *packed_->strips[static_cast<std::size_t>(index)];
            const std::int64_t first = index * outputs_per_strip;
            const std::int64_t width = strip.numCols();
            const std::int32_t* sums = multiply_strip(quantised.bytes, strip);

            const float* scales = data_of<float>(packed_->scales) + first;
            const float* biases = data_of<float>(packed_->biases) + first;
            const std::int32_t* offsets = data_of<std::int32_t>(packed_->offsets) + first;
            const float* row_scales = data_of<float>(quantised.scales);
            Element* all = data_of<Element>(products) + first;
            for (std::int64_t row = 0; row < count; ++row) {
                // Rows of the result lie too far apart for the processor to see them coming.
                constexpr std::int64_t rows_ahead = 6;
                for (std::int64_t at = 0; at < width; at += cache_line / std::int64_t{sizeof(Element)}) {
                    __builtin_prefetch(all + std::min(row + rows_ahead, count - 1) * outputs + at);
                }
                for_each_in_row(0, width,
                                [=, in = sums + row * width, out = all + row * outputs,
                                 row_scale = row_scales[row]](std::int64_t at) {
                                    out[at] = narrow<Element>(
                                        static_cast<float>(in[at] - offsets[at]) * scales[at] * row_scale + biases[at]);
                                });
            }
        });
    });
    return products;
}

} // namespace verbena
