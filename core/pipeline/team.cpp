#include "pipeline/team.h"

#include "base/json.h"
#include "jobs/file_lock.h"
#include "jobs/posting.h"
#include "jobs/worker.h"
#include "kernels/backend.h"
#include "platform/descriptors.h"
#include "platform/disks.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <sstream>
#include <thread>

namespace verbena {
namespace {

/// Holds the name of the rank's machine.
constexpr std::string_view presence_file = "rank";
/// Holds the rank's failure, or null.
constexpr std::string_view farewell_file = "farewell";

Message death_of(int rank, int count) {
    return Message(phrase("Rank %1 of %2 was killed or has crashed, so the others have stopped."), rank, count);
}

void wait_until(const std::function<bool()>& is_so, const std::stop_token& stop) {
    while (!is_so()) {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

void wait_for_arrival(int rank, const std::function<bool()>& has_come, const std::stop_token& stop) {
    constexpr std::chrono::minutes patience(10);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    wait_until([&] { return has_come() || std::chrono::steady_clock::now() > deadline; }, stop);
    if (!has_come()) {
        throw Error(phrase("Rank %1 has not come within %2 minutes; every rank must be started on the same run, in a "
                           "folder that all of them share."),
                    rank, patience.count());
    }
}

/// Puts this rank's GPU first, which is the one that a worker computes on. The others stay visible, so that NCCL can
/// reach their memory.
void put_own_gpu_first(GivenRank given) {
    constexpr const char* variable = "CUDA_VISIBLE_DEVICES";
    std::vector<std::string> gpus;
    if (const char* visible = std::getenv(variable)) {
        std::istringstream list(visible);
        for (std::string gpu; std::getline(list, gpu, ',');) {
            gpus.push_back(gpu);
        }
    } else {
        for (int gpu = 0; gpu < std::max(given.local_count, given.local_number + 1); ++gpu) {
            gpus.push_back(std::to_string(gpu));
        }
    }
    // Where Slurm has shown each task only its own GPU, there is nothing to choose.
    if (given.local_number > 0 && given.local_number < std::ssize(gpus)) {
        std::ranges::rotate(gpus, gpus.begin() + given.local_number);
        set_environment(variable, fmt::to_string(fmt::join(gpus, ",")));
    }
}

} // namespace

Team::Team(const RunFolder& run, GivenRank given, Others others, const std::stop_token& stop)
    : folder_(run.path() / "ranks"), given_(given) {
    put_own_gpu_first(given);
    share_threads_among(given.local_count);
    if (given.number == 0) {
        outwait_earlier_attempt(stop);
        disband();
        make_folder(folder_);
    } else if (given.is_sibling && !is_locked(file(presence_file, 0))) {
        throw Error(death_of(0, given.count));
    } else {
        // Only a living first rank holds this lock, and it has cleared away what earlier attempts left.
        wait_for_arrival(0, [this] { return is_locked(file(presence_file, 0)); }, stop);
    }
    sign_in();
    if (others == Others::are_started_here) {
        start_others(run);
    }
    for (int rank = 0; rank < given.count; ++rank) {
        wait_for_arrival(rank, [this, rank] { return has_come(rank); }, stop);
    }
}

void Team::outwait_earlier_attempt(const std::stop_token& stop) const {
    std::error_code missing;
    for (const fs::directory_entry& left : fs::directory_iterator(folder_, missing)) {
        wait_until([&left] { return !is_locked(left.path()); }, stop);
    }
}

void Team::sign_in() {
    const fs::path own = file(presence_file, given_.number);
    presence_ = open_locked(own);
    if (!presence_) {
        throw Error(phrase("Two workers were both started as rank %1."), given_.number);
    }
    if (!write_all(presence_->get(), machine_name()) || !flush_to_disk(*presence_)) {
        throw Error(phrase("Cannot write %1: %2."), own, last_system_error());
    }
}

void Team::start_others(const RunFolder& run) {
    for (int rank = 1; rank < given_.count; ++rank) {
        Invocation sibling = worker_invocation({run.path()});
        sibling.variables.merge(sibling_variables(rank, given_.count));
        started_.emplace_back(sibling, ChildStreams());
    }
}

bool Team::has_come(int rank) const {
    if (size_or_zero(file(presence_file, rank)) > 0) {
        return true;
    }
    if (const std::optional<Message> reason = loss()) {
        throw Error(*reason);
    }
    const bool was_started_here = rank > 0 && rank <= std::ssize(started_);
    if (was_started_here && std::next(started_.begin(), rank - 1)->wait({}) &&
        size_or_zero(file(presence_file, rank)) == 0) {
        throw Error(phrase("Rank %1 ended before it had joined the others; the run's log may say why."), rank);
    }
    return false;
}

bool Team::spans_machines() const {
    for (int rank = 0; rank < given_.count; ++rank) {
        if (read_file(file(presence_file, rank)) != machine_name()) {
            return true;
        }
    }
    return false;
}

fs::path Team::file(std::string_view name, int rank) const {
    return file(fmt::format("{}-{}", name, rank));
}

std::optional<Message> Team::loss() const {
    // A rank that has died is the cause; those that failed may only have noticed it.
    std::optional<Message> failure;
    for (int rank = 0; rank < given_.count; ++rank) {
        const fs::path presence = file(presence_file, rank);
        // In this order, since a rank bids farewell before it lets go of its lock.
        const bool is_gone = size_or_zero(presence) > 0 && !is_locked(presence);
        if (size_or_zero(file(farewell_file, rank)) == 0) {
            if (is_gone) {
                return death_of(rank, given_.count);
            }
        } else if (const Json farewell = read_json(file(farewell_file, rank)); !farewell.is_null() && !failure) {
            failure = Message(phrase("Rank %1 of %2 has failed: %3"), rank, given_.count, farewell.get<Message>());
        }
    }
    return failure;
}

void Team::leave(const Message& failure) const {
    write_json(file(farewell_file, given_.number), failure.empty() ? Json() : Json(failure));
}

void Team::await_others(const std::stop_token& stop) const {
    for (int rank = 1; rank < given_.count; ++rank) {
        wait_until([this, rank] { return !is_locked(file(presence_file, rank)); }, stop);
    }
}

void Team::disband() const {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

} // namespace verbena
