#include "kernels/int8_matrix.h"

#include "kernels/registers.h"

#include <ATen/ops/empty.h>
#include <fbgemm/Fbgemm.h>

#include <cmath>

namespace verbena {
namespace {

/// So few outputs at a time that their integer sums are scaled while they are in the cache.
constexpr std::int64_t outputs_per_strip = 288;

/// The size of the largest Hadamard matrix that fits `width` a whole number of times, and whole registers too.
std::int64_t mixed_channels(std::int64_t width) {
    return width % widest_register == 0 ? std::int64_t{1} << std::countr_zero(static_cast<std::uint64_t>(width)) : 1;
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

/// Multiplies by that matrix, unscaled.
template <std::int64_t Count>
void turn(float* row, std::int64_t width) {
    const std::int64_t block = mixed_channels(width);
    for (std::int64_t column = 0; column < width && block > 1; column += Count) {
        store<Count>(turn_lanes<Count>(load<Count>(row + column)), row + column);
    }
    for (std::int64_t half = Count; half < block; half *= 2) {
        for (std::int64_t start = 0; start < width; start += 2 * half) {
            for (float* first = row + start; first < row + start + half; first += Count) {
                const Register<Count> one = load<Count>(first);
                const Register<Count> other = load<Count>(first + half);
                store<Count>(one + other, first);
                store<Count>(one - other, first + half);
            }
        }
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
            // Each value is combined at least once, so each is taken without its sign.
            const float largest = fold_row<lanes()>(
                row, padded, [](auto one, auto other) { return larger(larger(one, -one), larger(other, -other)); });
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
    thread_local std::vector<std::int32_t> sums;
    sums.resize(std::max(sums.size(), static_cast<std::size_t>(bytes.size(0) * strip.numCols())));
    fbgemm::DoNothing<std::int32_t, std::int32_t> nothing;
    fbgemm::fbgemmPacked(rows, strip, sums.data(), sums.data(), static_cast<std::uint32_t>(strip.numCols()),
                         fbgemm::memCopy<>(nothing), 0, 1);
    return sums.data();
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
