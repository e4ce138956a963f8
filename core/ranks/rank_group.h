// Sums over the workers that share a training, by c10d: Gloo for the CPU's memory, and NCCL for a GPU's.
#pragma once

#include "base/files.h"

#include <ATen/core/Tensor.h>

#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

namespace verbena {

struct Rank {
    /// From 0.
    int number = 0;
    int count = 1;

    bool leads() const { return number == 0; }

    /// Every `count`th item, from the `number`th on.
    template <typename Item>
    std::vector<Item> share_of(std::span<const Item> items) const {
        std::vector<Item> share;
        for (auto index = static_cast<std::size_t>(number); index < items.size();
             index += static_cast<std::size_t>(count)) {
            share.push_back(items[index]);
        }
        return share;
    }
};

/// A sum could not be finished, as when another rank has died. It holds c10d's own words.
class RanksDisconnected : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// All ranks must make the same calls in the same order.
class RankGroup {
public:
    /// `store` is a new file that all ranks reach. Unless they span machines, they listen only on loopback.
    RankGroup(Rank rank, const fs::path& store, bool spans_machines);
    RankGroup(const RankGroup&) = delete;
    RankGroup(RankGroup&&) = delete;
    RankGroup& operator=(const RankGroup&) = delete;
    RankGroup& operator=(RankGroup&&) = delete;
    ~RankGroup();

    Rank rank() const { return rank_; }

    /// Each of these replaces its values by their sums. Neither waits for a GPU.
    void sum(std::span<double> values) const;
    void sum(std::span<const at::Tensor> tensors) const;

private:
    struct Backends;

    Rank rank_;
    std::unique_ptr<Backends> backends_;
};

} // namespace verbena
