#include "kernels/cpu_attention.h"
#include "kernels/registers.h"

#include <array>
#include <numeric>

namespace verbena {
namespace {

/// The beams of a source share most of their keys, so each key is read once for this many queries.
constexpr std::size_t group = 4;
/// A number for each query of a group.
using OfGroup = Register<group>;

/// Adds neighbouring lanes, until lane `i` of the result is the sum of all lanes of register `i`.
template <std::int64_t Count, std::int64_t Left = Count, std::size_t Size>
auto sum_each(const std::array<Register<Count>, Size>& registers) {
    if constexpr (Left == 1) {
        return registers;
    } else {
        const auto add_pairs = []<std::size_t... Lane>(auto one, auto other, std::index_sequence<Lane...>) {
            return __builtin_shufflevector(one, other, (2 * Lane)...) +
                   __builtin_shufflevector(one, other, (2 * Lane + 1)...);
        };
        std::array<Register<Count>, Size / 2> halved{};
#pragma GCC unroll 8
        for (std::size_t index = 0; index < Size / 2; ++index) {
            halved[index] =
                add_pairs(registers[2 * index], registers[2 * index + 1], std::make_index_sequence<Count>());
        }
        return sum_each<Count, Left / 2>(halved);
    }
}

void prefetch(const void* line) {
    __builtin_prefetch(line, /*rw=*/0, /*locality=*/3);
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

/// One head's work for a group of queries. `width` is a multiple of two registers, or `Count` is 1.
template <std::int64_t Count, typename Element>
struct GroupOfQueries {
    static constexpr std::size_t keys_at_once = std::max<std::size_t>(1, Count / group);
    static constexpr std::size_t registers_at_once = Count == 1 ? 1 : 2;

    /// Keys and values come from main memory, so the next head's, `ahead` elements on, are asked for meanwhile.
    void score(const Element* keys, std::int64_t ahead) const {
        for (std::size_t first = 0; first < visible.size(); first += keys_at_once) {
            std::array<const Element*, keys_at_once> of_key{};
#pragma GCC unroll 4
            for (std::size_t key = 0; key < keys_at_once; ++key) {
                const std::int64_t place = visible[std::min(first + key, visible.size() - 1)] * width;
                of_key[key] = keys + place;
            }
            std::array<Register<Count>, keys_at_once * group> sums{};
            for (std::int64_t column = 0; column < width; column += Count) {
#pragma GCC unroll 4
                for (const Element* key : of_key) {
                    prefetch(key + column + ahead);
                }
#pragma GCC unroll 16
                for (std::size_t pair = 0; pair < sums.size(); ++pair) {
                    sums[pair] += load<Count>(of_key[pair / group] + column) * load<Count>(row(pair % group) + column);
                }
            }
            const auto scores = sum_each<Count>(sums);
            std::memcpy(shares + first * group, scores.data(), sizeof(scores));
        }
    }

    /// Returns each query's sum, by which its shares are still to be divided.
    OfGroup to_shares(const std::array<const float*, group>& biases) const {
        OfGroup highest = OfGroup{} + hidden_score;
        for (float* cell = shares; const std::int64_t key : visible) {
            const OfGroup scores =
                load<group>(cell) + OfGroup{biases[0][key], biases[1][key], biases[2][key], biases[3][key]};
            highest = larger(scores, highest);
            store<group>(scores, std::exchange(cell, cell + group));
        }
        const std::int64_t cells = std::ssize(visible) * std::int64_t{group};
        for (float* cell = shares; cell < shares + cells; cell += group) {
            store<group>(load<group>(cell) - highest, cell);
        }
        for_each_in_row(0, round_up(cells, widest_register),
                        [all = shares](std::int64_t at) { all[at] = exponential(all[at]); });
        OfGroup sums{};
        for (const float* cell = shares; cell < shares + cells; cell += group) {
            sums += load<group>(cell);
        }
        return sums;
    }

    /// Replaces each query with the sum of the values, each times its share.
    void mix(const Element* values, std::int64_t ahead) const {
        for (std::int64_t column = 0; column < width; column += Count * std::int64_t{registers_at_once}) {
            const auto column_of = [column](std::size_t pair) {
                return column + Count * static_cast<std::int64_t>(pair / group);
            };
            std::array<Register<Count>, registers_at_once * group> sums{};
            for (std::size_t key = 0; key < visible.size(); ++key) {
                prefetch(values + visible[key] * width + column + ahead);
#pragma GCC unroll 8
                for (std::size_t pair = 0; pair < sums.size(); ++pair) {
                    sums[pair] += shares[key * group + pair % group] *
                                  load<Count>(values + visible[key] * width + column_of(pair));
                }
            }
#pragma GCC unroll 8
            for (std::size_t pair = 0; pair < sums.size(); ++pair) {
                store<Count>(sums[pair], row(pair % group) + column_of(pair));
            }
        }
    }

    float* row(std::size_t query) const { return rows + static_cast<std::int64_t>(query) * width; }

    /// The keys that any of the queries sees.
    std::span<const std::int64_t> visible;
    std::int64_t width;
    float* rows;
    /// Visible keys × queries.
    float* shares;
};

template <typename Element>
struct VisibleAttention {
    /// The last group is filled up by repeating its last query.
    using Members = std::array<std::int64_t, group>;

    template <std::int64_t Count>
    void attend(std::int64_t sequence) const {
        float* rows = scratch<VisibleAttention>(std::int64_t{group} * (width + key_count) + widest_register);
        for (std::int64_t first = 0; first < query_count; first += std::int64_t{group}) {
            Members members{};
            std::ranges::generate(members,
                                  [this, next = first]() mutable { return std::min(next++, query_count - 1); });
            const GroupOfQueries<Count, Element> work{.visible = list_visible(biases_of(sequence, 0, members)),
                                                      .width = width,
                                                      .rows = rows,
                                                      .shares = rows + std::int64_t{group} * width};
            for (std::int64_t head = 0; head < heads.count; ++head) {
                attend(work, sequence, head, members);
            }
        }
    }

    void attend(const auto& work, std::int64_t sequence, std::int64_t head, const Members& members) const {
        for (std::size_t query = 0; query < group; ++query) {
            for_each_in_row(
                0, width,
                [row = work.row(query), in = queries[{sequence, head, members[query]}],
                 scale = static_cast<float>(heads.scale)](std::int64_t at) { row[at] = widen(in[at]) * scale; });
        }
        const Element* keys = memory[{0, sequence, head}];
        const Element* values = memory[{1, sequence, head}];
        const std::int64_t next = std::min(sequence * heads.count + head + 1, sequences * heads.count - 1);
        const std::int64_t ahead = memory[{0, next / heads.count, next % heads.count}] - keys;
        work.score(keys, ahead);
        const OfGroup sums = work.to_shares(biases_of(sequence, head, members));
        work.mix(values, ahead);
        for (std::size_t query = 0; query < group; ++query) {
            for_each_in_row(0, width,
                            [row = work.row(query), out = mixed[{sequence, members[query], head}],
                             scale = 1 / sums[query]](std::int64_t at) { out[at] = narrow<Element>(row[at] * scale); });
        }
    }

    std::array<const float*, group> biases_of(std::int64_t sequence, std::int64_t head, const Members& members) const {
        std::array<const float*, group> biases{};
        std::ranges::transform(members, biases.begin(),
                               [&](std::int64_t query) { return bias[{sequence, head, query}]; });
        return biases;
    }

    /// Valid until this thread's next call.
    std::span<const std::int64_t> list_visible(const std::array<const float*, group>& biases) const {
        thread_local std::vector<std::int64_t> list;
        list.resize(static_cast<std::size_t>(key_count));
        std::size_t count = 0;
        for (std::int64_t key = 0; key < key_count; ++key) {
            // Without a branch, since which keys are a beam's ancestors cannot be foreseen.
            list[count] = key;
            count +=
                std::max({biases[0][key], biases[1][key], biases[2][key], biases[3][key]}) < hidden_score / 2 ? 0 : 1;
        }
        return {list.data(), count};
    }

    Strided<const Element, 3> queries;
    Strided<const Element, 3> memory;
    Strided<const float, 3> bias;
    Strided<Element, 3> mixed;
    Heads heads;
    std::int64_t sequences;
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
            .sequences = sequences,
            .query_count = queries.size(2),
            .key_count = key_count,
            .width = width};
        vectorised_for(sequences, key_count * width * heads.count, [&attention](std::int64_t sequence, auto lanes) {
            attention.width % (2 * lanes) == 0 ? attention.template attend<lanes()>(sequence)
                                               : attention.template attend<1>(sequence);
        });
    });
    return mixed.view({-1, heads.count * width});
}

} // namespace verbena
