// `jobs`, and its subcommands for the jobs in the queue.

#include "actions/modelling/train.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/jobs/job_printing.h"
#include "cli/jobs/places.h"
#include "queue/keeping/keeper.h"
#include "queue/keeping/serve.h"
#include "text/lines.h"

#include <thread>

namespace verbena {
namespace {

struct JobsFlags {
    std::string job;
    std::optional<std::string> place;
    std::optional<std::int64_t> position;
    bool as_json = false;
};

/// A keeper takes a moment to notice, and a worker to save. A server that cannot be reached is not waited for.
void await_effect(const RunFolder& run, JobControl control, const Monitor& monitor) {
    RunFollower follower = RunFollower::from_near_end(run);
    for (follower.update(); is_active(follower.status().state); follower.update()) {
        const RunState state = follower.status().state;
        const bool is_paused = state == RunState::paused;
        if ((control == JobControl::resume && !is_paused) || (control == JobControl::pause && is_paused) ||
            (control != JobControl::cancel && state == RunState::unreachable)) {
            return;
        }
        monitor.report({.activity = title_of(state)});
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
}

void run_jobs_control(JobControl control, const JobsFlags& flags, Console& console) {
    const RunFolder run = find_job(flags.job).job.run;
    if (flags.place) {
        resume_job(run, {.place = *flags.place});
    } else {
        control_job(run, control);
    }
    await_effect(run, control, console.monitor());
    print_job(find_job(run), flags.as_json, console);
}

void run_jobs_list(const JobsFlags& flags, Console& console) {
    print_jobs(JobsOverview().look(), flags.as_json, console);
}

void run_jobs_show(const JobsFlags& flags, Console& console) {
    print_job(find_job(flags.job), flags.as_json, console);
}

void run_jobs_follow(const JobsFlags& flags, Console& console) {
    const RunFolder run = find_job(flags.job).job.run;
    wait_for_run(run, console.monitor());
    print_job(find_job(run), flags.as_json, console);
}

void run_jobs_log(const JobsFlags& flags, Console& console) {
    const std::vector<std::string> lines = split_lines(read_file(find_job(flags.job).job.run.log()));
    if (flags.as_json) {
        console.print_json({{"lines", lines}});
        return;
    }
    for (const std::string& line : lines) {
        console.print_line(line);
    }
}

void run_jobs_move(const JobsFlags& flags, Console& console) {
    if (*flags.position < 1) {
        throw UsageError(phrase("Positions count from 1, which is the next job to start."));
    }
    move_job(find_job(flags.job).job.run, static_cast<std::size_t>(*flags.position - 1));
    run_jobs_list(flags, console);
}

/// These two are what Verbena's own processes run, so the help leaves them out.
void add_inner_commands(CLI::App& parent, const std::shared_ptr<JobsFlags>& flags) {
    CLI::App& keep = *parent.add_subcommand("keep")->group("");
    keep.add_option("RUN", flags->job)->required();
    keep.callback([flags] { keep_job(RunFolder(flags->job)); });
    parent.add_subcommand("serve")->group("")->callback(serve_jobs);
}

} // namespace

void add_jobs_command(CLI::App& program, Console& console) {
    CLI::App& parent =
        *program.add_subcommand("jobs", "List, follow, pause and resume jobs, and set up places for them");
    parent.require_subcommand(0, 1);
    const auto flags = std::make_shared<JobsFlags>();
    const auto after_reviving = [flags, &console](const std::function<void(const JobsFlags&, Console&)>& run) {
        return [flags, run, &console] {
            revive_jobs();
            run(*flags, console);
        };
    };
    const auto add = [&](const std::string& name, const char* help, const auto& run) -> CLI::App& {
        CLI::App& command = *parent.add_subcommand(name, help);
        add_json_flag(command, flags->as_json);
        return *command.callback(after_reviving(run));
    };
    const auto add_for_job = [&](const std::string& name, const char* help, const auto& run) -> CLI::App& {
        CLI::App& command = add(name, help, run);
        command.add_option("JOB", flags->job, "A job's number or name, or a run's folder")->required();
        return command;
    };
    const auto add_control = [&](JobControl control, const char* help) -> CLI::App& {
        return add_for_job(std::string(name_of(control)), help, std::bind_front(run_jobs_control, control));
    };

    add("list", "List the jobs; jobs alone does the same", run_jobs_list);
    add_for_job("show", "Say how far a job has come", run_jobs_show);
    add_for_job("follow", "Show a job's progress until it ends; Ctrl+C leaves it running", run_jobs_follow);
    add_for_job("log", "Print what a job's worker printed", run_jobs_log);
    add_control(JobControl::pause, "Save, and let other jobs have the device");
    add_text(add_control(JobControl::resume, "Go on after a pause, a stop or an interruption"), "--on", flags->place,
             "Another place than before, or here")
        ->type_name("PLACE");
    add_control(JobControl::stop, "Save, and end");
    add_control(JobControl::cancel, "End at once; what was saved before stays");
    add_number(add_for_job("move", "Change a waiting job's position", run_jobs_move), "POSITION", flags->position,
               "1 is the next to start")
        ->required();
    add_places_command(parent, console);
    add_inner_commands(parent, flags);

    add_json_flag(parent, flags->as_json);
    parent.callback([&parent, list = after_reviving(run_jobs_list)] {
        if (parent.get_subcommands().empty()) {
            list();
        }
    });
}

} // namespace verbena
