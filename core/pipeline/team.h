// The workers that share a job. They meet in the run's `ranks/`, where each keeps a file locked while it lives, so
// they need nothing but the run's folder to find each other and to notice a death.
#pragma once

#include "jobs/child_process.h"
#include "jobs/given_rank.h"
#include "jobs/run_folder.h"
#include "ranks/rank_group.h"

#include <list>
#include <stop_token>

namespace verbena {

class Team {
public:
    enum class Others : std::uint8_t { are_started_here, are_started_elsewhere };

    /// Takes this rank's GPU and its share of the cores, and returns when all ranks have come. The first rank must hold
    /// the run.
    Team(const RunFolder& run, GivenRank given, Others others, const std::stop_token& stop);

    Rank rank() const { return {.number = given_.number, .count = given_.count}; }
    int ranks_on_this_machine() const { return given_.local_count; }
    bool spans_machines() const;

    /// A place that is new in each attempt at the job, and that every rank reaches.
    fs::path file(std::string_view name) const { return folder_ / name; }
    fs::path file(std::string_view name, int rank) const;

    /// Set once another rank has failed or died.
    std::optional<Message> loss() const;

    /// Tells the others that this rank's part has ended, and why if it has failed.
    void leave(const Message& failure = {}) const;
    /// For the first rank. It returns when the others have ended, however they did.
    void await_others(const std::stop_token& stop) const;
    /// For the first rank, after that.
    void disband() const;

private:
    void outwait_earlier_attempt(const std::stop_token& stop) const;
    void sign_in();
    void start_others(const RunFolder& run);
    bool has_come(int rank) const;

    fs::path folder_;
    GivenRank given_;
    std::optional<Descriptor> presence_;
    std::list<ChildProcess> started_;
};

} // namespace verbena
