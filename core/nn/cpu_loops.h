// Plain loops for the steps where LibTorch's CPU operators take many passes over memory. The compiler vectorises each
// loop once for each instruction set, and the processor's is picked at run time.
#pragma once

#include "nn/tensor.h"

#include <ATen/Parallel.h>
#include <ATen/Version.h>

#include <bit>
#include <cstdint>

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

template <typename Element>
Element* data_of(const Tensor& tensor) {
    return static_cast<Element*>(tensor.data_ptr());
}

/// Calls `body(float{})` or `body(Bf16{})`, whichever `tensor` holds.
template <typename Body>
void with_element_type(const Tensor& tensor, const Body& body) {
    tensor.scalar_type() == at::kFloat ? body(float{}) : body(Bf16{});
}

#ifdef __x86_64__
template <typename Body>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,fma"), gnu::flatten]] void with_avx512(const Body& body) {
    body();
}

template <typename Body>
[[gnu::target("avx2,fma"), gnu::flatten]] void with_avx2(const Body& body) {
    body();
}
#endif

/// Calls `body(index)` for each index below `count`, on LibTorch's threads. `cost` is roughly the elements in each.
template <typename Body>
void vectorised_for(std::int64_t count, std::int64_t cost, const Body& body) {
    constexpr std::int64_t worth_a_thread = 32768;
    at::parallel_for(0, count, 1 + worth_a_thread / cost, [&body](std::int64_t begin, std::int64_t end) {
        const auto loop = [&] {
            for (std::int64_t index = begin; index < end; ++index) {
                body(index);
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
        loop();
    });
}

} // namespace verbena
