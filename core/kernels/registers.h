// A register of floats, for the few loops that must keep several sums in registers at once.
#pragma once

#include "kernels/cpu_loops.h"

#include <array>
#include <cstring>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

namespace verbena {

template <typename Element, std::int64_t Count>
struct RegisterOf {
    using Type [[gnu::vector_size(sizeof(Element) * Count)]] = Element;
};

template <std::int64_t Count>
using Register = RegisterOf<float, Count>::Type;

template <std::int64_t Count>
Register<Count> load(const float* values) {
    Register<Count> loaded;
    std::memcpy(&loaded, values, sizeof(loaded));
    return loaded;
}

template <std::int64_t Count>
Register<Count> load(const Bf16* values) {
    typename RegisterOf<std::uint16_t, Count>::Type bits;
    std::memcpy(&bits, values, sizeof(bits));
    // Each value goes into the upper half of a lane. GCC takes four instructions to convert and shift instead.
    const auto spread = [bits]<std::size_t... Half>(std::index_sequence<Half...>) {
        return __builtin_shufflevector(decltype(bits){}, bits, (Half % 2 == 0 ? 0 : Count + Half / 2)...);
    };
    return std::bit_cast<Register<Count>>(spread(std::make_index_sequence<2 * Count>()));
}

template <std::int64_t Count>
void store(Register<Count> values, float* to) {
    std::memcpy(to, &values, sizeof(values));
}

/// Combines the lanes by halves.
template <std::int64_t Count, typename Combine>
float fold(Register<Count> values, const Combine& combine) {
    if constexpr (Count == 2) {
        return combine(float{values[0]}, float{values[1]});
    } else {
        const auto halves = [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
            return combine(__builtin_shufflevector(values, values, Lane...),
                           __builtin_shufflevector(values, values, (Lane + Count / 2)...));
        };
        return fold<Count / 2>(halves(std::make_index_sequence<Count / 2>()), combine);
    }
}

inline constexpr auto larger = [](auto left, auto right) { return left > right ? left : right; };

/// Of a row whose length is a multiple of `Count`.
template <std::int64_t Count, typename Element, typename Combine>
float fold_row(const Element* row, std::int64_t length, const Combine& combine) {
    Register<Count> folded = load<Count>(row);
    for (std::int64_t column = Count; column < length; column += Count) {
        folded = combine(folded, load<Count>(row + column));
    }
    return fold<Count>(folded, combine);
}

/// Rows of scratch memory are padded to this, which suits every register.
inline constexpr std::int64_t widest_register = 16;

/// Turns the first `count` scores into e to the power of each less the highest, and the padding after them into zeros.
/// Returns that highest score and the sum.
template <std::int64_t Count>
std::pair<float, float> exponentiate(float* scores, std::int64_t count) {
    const std::int64_t padded = round_up(count, widest_register);
    std::fill(scores + count, scores + padded, std::numeric_limits<float>::lowest());
    const float highest = fold_row<Count>(scores, padded, larger);
#pragma omp simd
    for (std::int64_t column = 0; column < padded; ++column) {
        scores[column] = exponential(scores[column] - highest);
    }
    return {highest, fold_row<Count>(scores, padded, std::plus())};
}

/// Memory that only grows, and starts on a cache line, so that no register's load or store is split between two.
template <typename Element>
class Workspace {
public:
    /// At least `size` elements, with whatever they held last unless it had to grow.
    Element* with_room_for(std::int64_t size) {
        lines_.resize(
            std::max(lines_.size(), static_cast<std::size_t>(round_up(size, widest_register) / widest_register)));
        return reinterpret_cast<Element*>(lines_.data());
    }

private:
    struct alignas(64) Line {
        std::array<Element, widest_register> elements;
    };

    std::vector<Line> lines_;
};

/// This thread's workspace for a `Purpose`.
template <typename Purpose, typename Element = float>
Element* scratch(std::int64_t size) {
    thread_local Workspace<Element> memory;
    return memory.with_room_for(size);
}

} // namespace verbena
