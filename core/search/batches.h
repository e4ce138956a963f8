// Which sequences go through the model together. Similar lengths share a batch, so that little is padded.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace verbena {

/// Positions in a list of sequences.
using Batch = std::vector<std::size_t>;

template <typename Sequence>
std::vector<Sequence> members_of(const Batch& batch, std::span<const Sequence> sequences) {
    std::vector<Sequence> members;
    members.reserve(batch.size());
    for (const std::size_t position : batch) {
        members.push_back(sequences[position]);
    }
    return members;
}

/// Every sequence once, in random batches of `size`. The result depends on the arguments alone.
std::vector<Batch> plan_epoch(std::span<const std::size_t> lengths, std::size_t size, std::uint64_t seed,
                              std::uint64_t epoch);

/// A batch of training goes through the model in passes of at most so many padded tokens.
constexpr std::size_t tokens_in_a_pass(bool is_on_cpu) {
    return is_on_cpu ? 4096 : 8192;
}

/// Every sequence once, longest first, in batches that hold at most `max_tokens` once padded. A longer sequence is a
/// batch of its own.
std::vector<Batch> plan_by_tokens(std::span<const std::size_t> lengths, std::size_t max_tokens,
                                  std::size_t max_members = std::numeric_limits<std::size_t>::max());

} // namespace verbena
