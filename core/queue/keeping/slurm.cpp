#include "queue/keeping/slurm.h"

#include "base/error.h"
#include "jobs/child_process.h"
#include "jobs/run_follower.h"
#include "jobs/worker.h"
#include "queue/keeping/watch.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

/// It is the same for every job, and gets the worker and the run as arguments.
constexpr std::string_view batch_script = R"sh(#!/bin/sh
cd "$2" || exit
# Slurm's --output would read a % in the run's path as a pattern.
exec >>worker.log 2>&1
# Slurm 22 does not hand this on to srun by itself.
[ -z "$SLURM_CPUS_PER_TASK" ] || export SRUN_CPUS_PER_TASK="$SLURM_CPUS_PER_TASK"
srun --kill-on-bad-exit "$1" "$2" || exit
# A worker that stopped unasked was warned of the time limit. It has saved, and goes on when the job next runs.
if [ ! -e stop ] && [ "${SLURM_RESTART_COUNT:-0}" -lt 100 ] && tail -n 1 events.jsonl | grep -q '"was_stopped":true'; then
    scontrol requeue "$SLURM_JOB_ID"
fi
)sh";

struct SlurmJob {
    /// Such as `PENDING`. Empty for a job that ended so long ago that Slurm has forgotten it.
    std::string state;
    /// Why it waits, or the nodes that it has.
    std::string detail;

    bool is_pending() const { return state == "PENDING" || state.starts_with("REQUEUE"); }
    bool has_ended() const {
        constexpr std::array<std::string_view, 10> endings{"",          "BOOT_FAIL", "CANCELLED", "COMPLETED",
                                                           "DEADLINE",  "FAILED",    "NODE_FAIL", "OUT_OF_MEMORY",
                                                           "PREEMPTED", "TIMEOUT"};
        return std::ranges::count(endings, state) > 0;
    }
};

std::string call_sbatch(std::vector<std::string> words, const std::function<void()>& check = {}) {
    words.insert(words.begin(), "sbatch");
    const ProgramResult result =
        run_to_end({.words = std::move(words), .variables = worker_invocation().variables}, check);
    if (!result.exit.is_success()) {
        throw Error(phrase("Slurm refused the job: %1"), result.complaint);
    }
    return result.output;
}

std::string submit_to_slurm(const Watch& watch, const SlurmSettings& settings) {
    const RunFolder& run = watch.run();
    const fs::path script = run.path() / "slurm.sh";
    write_file(script, batch_script);
    std::vector<std::string> words = sbatch_options(settings, std::get<TrainingJob>(run.job()).hardware);
    words.insert(words.begin(), "--job-name=" + watch.entry().title);
    words.insert(words.end(), {"--parsable", "--chdir=/", "--output=/dev/null", script,
                               worker_invocation().words.front(), run.path()});
    // The job's number may be followed by its cluster's name.
    const std::string answer = call_sbatch(std::move(words));
    const std::string id = answer.substr(0, answer.find_first_not_of("0123456789"));
    if (id.empty()) {
        throw Error(phrase("sbatch gave no job number, but said: %1"), as_one_line(answer));
    }
    return id;
}

/// Nothing while the scheduler does not answer, which is then posted.
std::optional<SlurmJob> ask_slurm(Watch& watch) {
    const ProgramResult result = run_to_end({.words = {"squeue", "--noheader", "--me", "--states=all", "--format=%T %R",
                                                       "--jobs=" + watch.posting().ticket}});
    if (!result.exit.is_success() && result.complaint.find("Invalid job id") == std::string::npos) {
        watch.post(RunState::unreachable, Message(phrase("Slurm does not answer: %1"), result.complaint));
        return std::nullopt;
    }
    const std::string line = as_one_line(result.output);
    const std::size_t space = std::min(line.find(' '), line.size());
    return SlurmJob{.state = line.substr(0, space), .detail = std::string(trim(line.substr(space)))};
}

Ending ending_of(const SlurmJob& job, const Watch& watch) {
    std::optional<Ending> last_word = watch.last_word();
    if (last_word && last_word->state != RunState::stopped) {
        return std::move(*last_word);
    }
    if (watch.wish() != Wish::none) {
        return ending_by(watch.wish());
    }
    if (job.state == "CANCELLED") {
        return {.state = RunState::cancelled, .reason = Message(phrase("It was cancelled in Slurm."))};
    }
    if (job.state == "OUT_OF_MEMORY") {
        return {.reason =
                    Message(phrase("Slurm killed it because its memory ran out; give the place more, and resume."))};
    }
    if (job.state == "TIMEOUT") {
        return {.reason = Message(phrase("It reached Slurm's time limit before it could queue again."))};
    }
    if (job.state == "FAILED" && size_or_zero(watch.run().log()) == 0) {
        return {.reason = Message(phrase("Slurm's job %1 failed without a word; can the cluster's nodes see %2?"),
                                  watch.posting().ticket, watch.run().path())};
    }
    return {.reason = Message(phrase("Slurm's job %1 ended as %2; it last said: %3"), watch.posting().ticket,
                              job.state.empty() ? "UNKNOWN" : job.state, last_line_of(watch.run().log()))};
}

/// A scheduler serves many users, so it is asked less and less often while nothing happens. What happens in the run's
/// folder is seen at once.
void rest_between_questions(const Watch& watch, RunFollower& follower, std::chrono::milliseconds& pause, Wish wish) {
    using namespace std::chrono_literals;
    const auto stage = [&follower] {
        follower.update();
        return std::pair(follower.status().started.has_value(), follower.last_word().has_value());
    };
    const auto before = stage();
    for (std::chrono::milliseconds waited{}; waited < pause; waited += 200ms) {
        watch.rest(200ms, wish);
        if (stage() != before || watch.wish() != wish) {
            pause = 400ms;
            return;
        }
    }
    pause = std::min<std::chrono::milliseconds>(pause * 5 / 4, 30s);
}

} // namespace

std::vector<std::string> sbatch_options(const SlurmSettings& settings, const Hardware& hardware) {
    const std::int64_t nodes = std::min(settings.nodes, hardware.ranks);
    if (hardware.ranks % nodes != 0) {
        throw Error(phrase("%1 ranks cannot be spread evenly over %2 nodes."), hardware.ranks, nodes);
    }
    // Without `B:`, the warning goes to the workers and not to the script.
    const std::int64_t warning_seconds =
        settings.minutes > 0 ? std::min<std::int64_t>(300, settings.minutes * 15) : 120;
    std::vector<std::string> options{fmt::format("--nodes={}", nodes), fmt::format("--ntasks={}", hardware.ranks),
                                     fmt::format("--ntasks-per-node={}", hardware.ranks / nodes), "--requeue",
                                     fmt::format("--signal=TERM@{}", warning_seconds)};
    const auto add_if = [&options](bool is_set, std::string option) {
        if (is_set) {
            options.push_back(std::move(option));
        }
    };
    add_if(settings.has_gpus && hardware.device != Device::cpu, fmt::format("--gres=gpu:{}", hardware.ranks / nodes));
    add_if(!settings.partition.empty(), "--partition=" + settings.partition);
    add_if(!settings.account.empty(), "--account=" + settings.account);
    add_if(settings.minutes > 0, fmt::format("--time={}", settings.minutes));
    add_if(settings.cpus_per_rank > 0, fmt::format("--cpus-per-task={}", settings.cpus_per_rank));
    add_if(settings.memory_gb > 0, fmt::format("--mem={}G", settings.memory_gb));
    options.insert(options.end(), settings.options.begin(), settings.options.end());
    return options;
}

void try_slurm(const SlurmSettings& settings, const std::function<void()>& check) {
    std::vector<std::string> words = sbatch_options(settings, {.ranks = settings.nodes});
    words.insert(words.end(), {"--test-only", "--wrap=true"});
    call_sbatch(std::move(words), check);
}

Ending work_through_slurm(Watch& watch, const SlurmSettings& settings) {
    if (watch.posting().ticket.empty()) {
        watch.post(RunState::queued, Message(phrase("Submitting it to Slurm")));
        watch.set_ticket(submit_to_slurm(watch, settings));
    }
    const std::string id = watch.posting().ticket;
    RunFollower follower(watch.run());
    std::chrono::milliseconds pause(400);
    for (;;) {
        const Wish wish = watch.wish();
        if (const std::optional<SlurmJob> job = ask_slurm(watch)) {
            if (job->has_ended()) {
                Ending ending = ending_of(*job, watch);
                watch.set_ticket("");
                return ending;
            }
            // A worker that runs sees the other wishes by itself.
            if (wish == Wish::cancel || (wish != Wish::none && job->is_pending())) {
                run_to_end({.words = {"scancel", "--me", "--", id}});
            }
            watch.post(
                job->is_pending() ? RunState::queued : RunState::running,
                Message(job->is_pending() ? phrase("Slurm's job %1 is pending %2") : phrase("Slurm's job %1 on %2"), id,
                        job->detail));
        }
        rest_between_questions(watch, follower, pause, wish);
    }
}

} // namespace verbena
