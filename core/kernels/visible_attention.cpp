#include "kernels/cpu_attention.h"
#include "kernels/registers.h"

#include <array>
#include <numeric>

namespace verbena {
namespace {

/// Independent sums that keep a processor busy.
constexpr std::int64_t registers_at_once = 4;

template <std::int64_t Count, typename Element>
float dot(const float* query, const Element* key, std::int64_t width) {
    Register<Count> sums{};
    std::int64_t column = 0;
    for (; column + registers_at_once * Count <= width; column += registers_at_once * Count) {
#pragma GCC unroll 4
        for (std::int64_t part = 0; part < registers_at_once; ++part) {
            sums += load<Count>(query + column + part * Count) * load<Count>(key + column + part * Count);
        }
    }
    float sum = fold<Count>(sums, std::plus());
    for (; column < width; ++column) {
        sum += query[column] * widen(key[column]);
    }
    return sum;
}

template <typename Element>
void prefetch(const Element* row, std::int64_t width) {
    constexpr std::int64_t per_line = 64 / sizeof(Element);
    for (std::int64_t column = 0; column < width; column += per_line) {
        __builtin_prefetch(row + column, /*rw=*/0, /*locality=*/2);
    }
}

/// The sum of the visible keys' values, each times its share.
template <std::int64_t Count, typename Element>
void mix_values(std::span<const std::int64_t> visible, const float* shares, const Element* values, std::int64_t width,
                float* mixed) {
    std::int64_t column = 0;
    for (; column + registers_at_once * Count <= width; column += registers_at_once * Count) {
        std::array<Register<Count>, registers_at_once> sums{};
        for (std::size_t index = 0; index < visible.size(); ++index) {
#pragma GCC unroll 4
            for (std::int64_t part = 0; part < registers_at_once; ++part) {
                sums[static_cast<std::size_t>(part)] +=
                    shares[index] * load<Count>(values + visible[index] * width + column + part * Count);
            }
        }
#pragma GCC unroll 4
        for (std::int64_t part = 0; part < registers_at_once; ++part) {
            store<Count>(sums[static_cast<std::size_t>(part)], mixed + column + part * Count);
        }
    }
    for (; column < width; ++column) {
        mixed[column] = 0;
        for (std::size_t index = 0; index < visible.size(); ++index) {
            mixed[column] += shares[index] * widen(values[visible[index] * width + column]);
        }
    }
}

/// A tensor's elements by their leading indices, without the checks and calls of `Tensor`.
template <typename Element, std::size_t Axes>
class Strided {
public:
    explicit Strided(const Tensor& tensor) : data_(data_of<Element>(tensor)) {
        std::copy_n(tensor.strides().begin(), Axes, strides_.begin());
    }

    Element* operator[](const std::array<std::int64_t, Axes>& indices) const {
        return data_ + std::inner_product(indices.begin(), indices.end(), strides_.begin(), std::int64_t{0});
    }

private:
    Element* data_;
    std::array<std::int64_t, Axes> strides_{};
};

template <typename Element>
struct VisibleAttention {
    template <std::int64_t Count>
    void attend(std::int64_t sequence) const {
        thread_local std::vector<std::int64_t> memory_of_lists;
        memory_of_lists.resize(static_cast<std::size_t>(query_count * key_count));
        std::vector<std::span<const std::int64_t>> lists;
        lists.reserve(static_cast<std::size_t>(query_count));
        for (std::int64_t query = 0; query < query_count; ++query) {
            lists.push_back(list_visible(bias[{sequence, 0, query}], memory_of_lists.data() + query * key_count));
        }
        // A head's keys stay in the cache for all the queries.
        for (std::int64_t head = 0; head < heads.count; ++head) {
            for (std::int64_t query = 0; query < query_count; ++query) {
                attend<Count>({sequence, head, query}, lists[static_cast<std::size_t>(query)]);
            }
        }
    }

    template <std::int64_t Count>
    void attend(const std::array<std::int64_t, 3>& place, std::span<const std::int64_t> visible) const {
        const auto [sequence, head, query] = place;
        float* row = scratch<VisibleAttention>(width + key_count + widest_register);
        float* shares = row + width;
        for_each_in_row(0, width, [row, in = queries[place], scale = static_cast<float>(heads.scale)](std::int64_t at) {
            row[at] = widen(in[at]) * scale;
        });
        const Element* keys = memory[{0, sequence, head}];
        const float* terms = bias[place];
        // Keys and values come from main memory, in an order that the processor cannot guess.
        const std::int64_t next_head = std::min(head + 1, heads.count - 1);
        const Element* next_keys = memory[{0, sequence, next_head}];
        const Element* next_values = memory[{1, sequence, next_head}];
        for (std::size_t index = 0; index < visible.size(); ++index) {
            prefetch(next_keys + visible[index] * width, width);
            prefetch(next_values + visible[index] * width, width);
            shares[index] = dot<Count>(row, keys + visible[index] * width, width) + terms[visible[index]];
        }
        const float sum = exponentiate<Count>(shares, std::ssize(visible)).second;
        mix_values<Count>(visible, shares, memory[{1, sequence, head}], width, row);
        for_each_in_row(0, width, [row, out = mixed[{sequence, query, head}], scale = 1 / sum](std::int64_t at) {
            out[at] = narrow<Element>(row[at] * scale);
        });
    }

    std::span<const std::int64_t> list_visible(const float* terms, std::int64_t* list) const {
        std::size_t count = 0;
        for (std::int64_t key = 0; key < key_count; ++key) {
            // Without a branch, since which keys are a beam's ancestors cannot be foreseen.
            list[count] = key;
            count += terms[key] < hidden_score / 2 ? 0 : 1;
        }
        return {list, count};
    }

    Strided<const Element, 3> queries;
    Strided<const Element, 3> memory;
    Strided<const float, 3> bias;
    Strided<Element, 3> mixed;
    Heads heads;
    std::int64_t query_count;
    std::int64_t key_count;
    std::int64_t width;
};

} // namespace

Tensor attend_to_visible(const Tensor& queries, const Tensor& memory, const Tensor& bias, Heads heads) {
    const std::int64_t sequences = queries.size(0);
    const std::int64_t width = queries.size(3);
    const std::int64_t key_count = memory.size(3);
    TORCH_CHECK(memory.stride(3) == width && bias.stride(3) == 1);
    const Tensor mixed = queries.new_empty({sequences, queries.size(2), heads.count, width});
    with_element_type(queries, [&]<typename Element>(Element) {
        const VisibleAttention<Element> attention{
            .queries = Strided<const Element, 3>(queries),
            .memory = Strided<const Element, 3>(memory),
            .bias = Strided<const float, 3>(bias.expand({sequences, heads.count, queries.size(2), -1})),
            .mixed = Strided<Element, 3>(mixed),
            .heads = heads,
            .query_count = queries.size(2),
            .key_count = key_count,
            .width = width};
        vectorised_for(sequences, key_count * width * heads.count, [&attention](std::int64_t sequence, auto lanes) {
            attention.template attend<lanes()>(sequence);
        });
    });
    return mixed.view({-1, heads.count * width});
}

} // namespace verbena
