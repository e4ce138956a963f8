// Plain loops for the steps where LibTorch's CPU operators take many passes over memory. The compiler vectorises each
// loop once for each instruction set, and the processor's is picked at run time.
#pragma once

#include "kernels/tensor.h"

#include <ATen/Parallel.h>
#include <ATen/Version.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

namespace verbena {

/// bf16 as bits. Unlike `c10::BFloat16`, its conversions have no branches, so that loops over it vectorise.
enum class Bf16 : std::uint16_t {};

inline float widen(float value) {
    return value;
}

inline float widen(Bf16 value) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(value) << 16U);
}

template <typename Element>
Element narrow(float value) {
    if constexpr (std::is_same_v<Element, float>) {
        return value;
    } else {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        const std::uint32_t to_nearest_even = 0x7FFFU + ((bits >> 16U) & 1U);
        return static_cast<Bf16>((bits + to_nearest_even) >> 16U);
    }
}

/// Within 2e-7 of `std::exp`, relatively, from -87 to 87; 0 below, and finite above. Unlike that, it vectorises.
inline float exponential(float power) {
    constexpr float limit = 87;
    // Adding this rounds to a whole number, and leaves that number in the low bits.
    constexpr float rounder = 0x1.8p23F;
    const float shifted = power * std::numbers::log2e_v<float> + rounder;
    const float twos = shifted - rounder;
    // The logarithm of 2 in two parts, of which the first multiplies exactly.
    constexpr float coarse = 355.F / 512;
    constexpr auto fine = static_cast<float>(std::numbers::ln2 - coarse);
    const float rest = power - twos * coarse - twos * fine;
    const float tail = 1.F / 6 + rest * (1.F / 24 + rest * (1.F / 120 + rest * (1.F / 720 + rest * (1.F / 5040))));
    const float series = 1 + rest * (1 + rest * (0.5F + rest * tail));
    const auto power_of_two = std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127U) << 23U);
    const float unless_tiny = power < -limit ? 0 : series * power_of_two;
    return power > limit ? 0x1p125F : unless_tiny;
}

template <typename Element>
Element* data_of(const Tensor& tensor) {
    return static_cast<Element*>(tensor.data_ptr());
}

/// Calls `body(float{})` or `body(Bf16{})`, whichever `tensor` holds.
template <typename Body>
void with_element_type(const Tensor& tensor, const Body& body) {
    tensor.scalar_type() == at::kFloat ? body(float{}) : body(Bf16{});
}

/// How many floats a register holds.
template <std::int64_t Count>
using Lanes = std::integral_constant<std::int64_t, Count>;

#ifdef __x86_64__
template <typename Body>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,fma"), gnu::flatten]] void with_avx512(const Body& body) {
    body(Lanes<16>());
}

template <typename Body>
[[gnu::target("avx2,fma"), gnu::flatten]] void with_avx2(const Body& body) {
    body(Lanes<8>());
}
#endif

/// Calls `body(index)`, or `body(index, lanes)` if it takes that, for each index below `count`, on LibTorch's threads.
/// `cost` is roughly the elements in each.
template <typename Body>
void vectorised_for(std::int64_t count, std::int64_t cost, const Body& body) {
    constexpr std::int64_t worth_a_thread = 32768;
    at::parallel_for(0, count, 1 + worth_a_thread / cost, [&body](std::int64_t begin, std::int64_t end) {
        const auto loop = [&]([[maybe_unused]] auto lanes) {
            for (std::int64_t index = begin; index < end; ++index) {
                if constexpr (std::is_invocable_v<Body, std::int64_t>) {
                    body(index);
                } else {
                    body(index, lanes);
                }
            }
        };
#ifdef __x86_64__
        // LibTorch's own choice, which ATEN_CPU_CAPABILITY overrides.
        static const std::string instructions = at::get_cpu_capability();
        if (instructions == "AVX512" || instructions == "AVX2") {
            instructions == "AVX512" ? with_avx512(loop) : with_avx2(loop);
            return;
        }
#endif
        loop(Lanes<4>());
    });
}

/// Calls `body` with the position of each element of a matrix's row, in a vectorised loop. It takes a copy, so that the
/// compiler knows that no store changes what it has captured.
template <typename Body>
void for_each_in_row(std::int64_t row, std::int64_t width, Body body) {
    const std::int64_t first = row * width;
    // A narrow counter keeps a hash of the position in narrow lanes.
    const auto count = static_cast<std::int32_t>(width);
#pragma omp simd
    for (std::int32_t column = 0; column < count; ++column) {
        body(first + column);
    }
}

} // namespace verbena
