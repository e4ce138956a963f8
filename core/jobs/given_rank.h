// The rank that `torchrun`, `srun` or a first worker has given this process, by its environment.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace verbena {

inline constexpr int most_ranks = 256;

/// Tells a worker that its job is not the one which those variables are about.
inline constexpr const char* own_ranks_flag = "--own-ranks";

struct GivenRank {
    /// From 0.
    int number = 0;
    int count = 1;
    /// Among the ranks of this machine.
    int local_number = 0;
    /// How many ranks share this process's cores. Slurm gives each task cores of its own.
    int local_count = 1;
    /// The first rank has started this one, and so is either there already or dead.
    bool is_sibling = false;
};

/// Nothing for a process that is on its own.
std::optional<GivenRank> given_rank();
/// From then on this process is on its own, and so are those that it starts.
void forget_given_rank();

/// What makes a process the sibling `number` of `count` ranks on this machine.
std::map<std::string, std::string> sibling_variables(int number, int count);

} // namespace verbena
