// Where else than on this machine a training can run. The user sets each place up once, and then only names it.
#pragma once

#include "base/files.h"
#include "base/message.h"

#include <optional>
#include <string>
#include <vector>

namespace verbena {

/// What stands for this machine where a place is named.
inline constexpr std::string_view this_place = "here";

/// A machine that the user's own `ssh` reaches without asking for a password.
struct Server {
    /// Such as `ana@gpu.example.org`, or a name from `~/.ssh/config`.
    std::string host;
    /// 0 leaves it to ssh.
    std::int64_t port = 0;
    /// The command line on that machine. Relative paths start at the user's home there.
    std::string program = "verbena-cli";
    /// Where runs and models are kept there.
    std::string folder = "verbena-jobs";
    /// Takes the place of `~/.ssh/config`.
    std::string ssh_config;

    bool operator==(const Server&) const = default;
};

/// What each job asks of Slurm. What is empty or 0 is left to the cluster.
struct SlurmSettings {
    std::string partition;
    std::string account;
    /// A job that reaches this limit saves, and queues again.
    std::int64_t minutes = 0;
    /// The job's ranks are spread over them.
    std::int64_t nodes = 1;
    std::int64_t cpus_per_rank = 0;
    /// On each node.
    std::int64_t memory_gb = 0;
    /// Further options for `sbatch`, such as `--qos=long`.
    std::vector<std::string> options;
    /// One for each rank, unless the job asks for the CPU.
    bool has_gpus = true;

    bool operator==(const SlurmSettings&) const = default;
};

/// With both, Slurm is reached through the server. It has at least one of them.
struct JobPlace {
    std::string name;
    std::optional<Server> server;
    std::optional<SlurmSettings> slurm;

    bool operator==(const JobPlace&) const = default;
};

/// By name.
std::vector<JobPlace> list_places();
JobPlace find_place(const std::string& name);

/// Refuses settings that cannot work.
void check_place(const JobPlace& place);
void save_place(const JobPlace& place, Overwrite overwrite);
void remove_place(const std::string& name);

/// Such as `Slurm, through ana@login.example.org`.
Message describe(const JobPlace& place);

} // namespace verbena
