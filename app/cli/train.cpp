#include "actions/modelling/command_lines.h"
#include "actions/modelling/resume.h"
#include "actions/recipes/orders.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/jobs/job_printing.h"
#include "cli/recipe_flags.h"
#include "cli/terminal_text.h"
#include "cli/training/estimate_report.h"
#include "jobs/given_rank.h"
#include "jobs/worker.h"
#include "queue/attendance.h"
#include "text/language.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <limits>
#include <sstream>

namespace verbena {
namespace {

struct TrainFlags {
    std::optional<std::string> recipe;
    RecipeSettings settings;
    TrainingSources sources;
    std::optional<std::string> language;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
    Hardware hardware;
    bool is_preview = false;
    bool estimates = false;
    bool resumes = false;
    bool detaches = false;
    bool as_json = false;

    bool only_looks() const { return is_preview || estimates; }
};

JsonResult training_as_json(const RunFolder& run, const RunStatus& status) {
    const Finished& finished = *status.finished;
    const Checkpointed kept = status.kept_checkpoint();
    const Started started = status.started.value_or(Started());
    return {{"steps", finished.steps},
            {"resumed_from_step", started.resumed_from_step},
            {"samples", finished.samples},
            {"seconds", finished.seconds},
            {"tokens_per_second", finished.tokens_per_second},
            {"last_loss", finished.last_loss},
            {"model", fs::absolute(run.model()).string()},
            {"model_step", kept.step},
            {"dev_loss", kept.dev_loss ? JsonResult(*kept.dev_loss) : JsonResult()},
            {"dev_score", kept.dev_score ? JsonResult(*kept.dev_score) : JsonResult()},
            {"stopped", finished.was_stopped},
            {"device", started.device},
            {"precision", started.precision}};
}

Table training_as_table(const RunFolder& run, const RunStatus& status) {
    const Finished& finished = *status.finished;
    const Checkpointed kept = status.kept_checkpoint();
    const Started started = status.started.value_or(Started());
    Table table{.align = Table::Align::left,
                .rows = {{"Steps", fmt::format("{}{}", finished.steps, finished.was_stopped ? " (stopped early)" : "")},
                         {"Samples", std::to_string(finished.samples)},
                         {"Time", spell_duration(finished.seconds)},
                         {"Device", fmt::format("{}, {}", started.device, started.precision)},
                         {"Tokens a second", fmt::format("{:.0f}", finished.tokens_per_second)},
                         {"Last loss", fmt::format("{:.4f}", finished.last_loss)}}};
    if (started.resumed_from_step > 0) {
        table.rows.push_back({"Resumed from step", std::to_string(started.resumed_from_step)});
    }
    if (const std::optional<MetricKind> metric = std::get<TrainingJob>(run.job()).training.best_by;
        metric && kept.dev_score) {
        table.rows.push_back({fmt::format("Best dev {}", title_of(*metric)),
                              fmt::format("{:.2f} at step {}", *kept.dev_score, kept.step)});
    } else if (kept.dev_loss) {
        table.rows.push_back({"Best dev loss", fmt::format("{:.4f} at step {}", *kept.dev_loss, kept.step)});
    }
    table.rows.push_back({"Model", run.model().string()});
    return table;
}

std::span<const Sample> first_samples(const MixturePart& part) {
    constexpr std::size_t most = 2;
    return std::span(part.samples).first(std::min(most, part.samples.size()));
}

JsonResult preview_as_json(const RecipePreview& preview) {
    JsonResult parts = JsonResult::array();
    for (const MixturePart& part : preview.mixture.parts) {
        JsonResult first = JsonResult::array();
        for (const Sample& sample : first_samples(part)) {
            first.push_back({{"source", sample.source}, {"target", sample.target}});
        }
        parts.push_back({{"task", name_of(part.task)},
                         {"language", part.language},
                         {"texts", part.samples.size()},
                         {"weight", part.weight},
                         {"samples", part.weighted_size()},
                         {"first", first}});
    }
    return {{"samples", preview.mixture.pairs.train.size()},
            {"dev_samples", preview.mixture.pairs.dev.size()},
            {"recipe_steps", steps_as_json(preview.steps)},
            {"mixture", parts}};
}

void print_preview(const RecipePreview& preview, Console& console) {
    for (const StepReport& step : preview.steps) {
        console.print_line(describe_step(step));
    }
    for (const MixturePart& part : preview.mixture.parts) {
        console.print_line("");
        console.print_line(fmt::format("{}, {}: {} texts at weight {} give {} samples", name_of(part.task),
                                       language_name(part.language), part.samples.size(), part.weight,
                                       part.weighted_size()));
        Table samples{.align = Table::Align::left};
        for (const Sample& sample : first_samples(part)) {
            samples.rows.push_back({"  Reads", replace_all(sample.source, "\n", " ↵ ")});
            samples.rows.push_back({"  Writes", sample.target});
        }
        console.print_table(samples);
    }
}

void preview_training(const TrainFlags& flags, const RecipePreview& preview, Console& console) {
    for (const Message& warning : preview.warnings) {
        console.warn(warning);
    }
    if (flags.as_json) {
        console.print_json(preview_as_json(preview));
    } else {
        print_preview(preview, console);
    }
}

void see_through(const RunFolder& run, std::span<const StepReport> steps, const TrainFlags& flags, Console& console) {
    if (flags.detaches) {
        print_job(find_job(run), flags.as_json, console);
        return;
    }
    const Attendance attendance(run);
    const RunStatus status = wait_for_run(run, console.monitor());
    if (!run.has_model()) {
        throw Error(phrase("%1 was stopped before its first step, so it has no checkpoint."), run.path());
    }
    if (status.state == RunState::stopped) {
        console.note(fmt::format("To go on: verbena-cli train --resume --out {}", shell_quoted(run.path().string())));
    }
    if (flags.as_json) {
        JsonResult json = training_as_json(run, status);
        json["recipe_steps"] = steps_as_json(steps);
        console.print_json(json);
    } else {
        console.print_table(training_as_table(run, status));
    }
}

/// As it was typed, but for the program's folder.
std::string own_command_line() {
    CommandLine line("verbena-cli");
    for (const std::string& word : own_arguments()) {
        line.add_word(word);
    }
    return line.text();
}

void train_as_told(const TrainFlags& flags, Console& console) {
    const Monitor monitor = console.monitor();
    const RecipeData data = load_recipe_data(flags.sources, monitor);
    RecipeRequest request = request_for({.recipe = flags.recipe.value_or(""),
                                         .settings = flags.settings,
                                         .language = flags.language.value_or(""),
                                         .out = flags.out.value_or("run")},
                                        data.recipes);
    request.overwrite = flags.overwrite;
    request.resumes = flags.resumes;
    std::vector<StepReport> steps;
    const auto on_step = [&](const StepReport& step) {
        steps.push_back(step);
        if (flags.recipe) {
            console.note(describe_step(step));
        }
    };
    const StepContext context{
        .folder = steps_folder(data.project), .hardware = flags.hardware, .monitor = monitor, .on_step = on_step};
    if (flags.is_preview) {
        preview_training(flags, preview_recipe(request, data, context), console);
        return;
    }
    if (flags.estimates) {
        print_estimate(estimate_recipe(request, data, preview_recipe(request, data, context), context), flags.as_json,
                       console);
        return;
    }

    request.command = own_command_line();
    const RunFolder run = start_recipe(request, data, context);
    if (data.division) {
        console.note(data.division->text());
    }
    see_through(run, steps, flags, console);
}

/// Without data there is nothing to hold other settings against.
void check_only_resumes(const CLI::App& command) {
    if (command.count("--resume") == 0) {
        throw CLI::RequiredError("--train");
    }
    constexpr std::array<std::string_view, 6> allowed{"--resume", "--out", "--on", "--now", "--detach", "--json"};
    for (const CLI::Option* option : command.parse_order()) {
        if (std::ranges::count(allowed, option->get_name()) == 0) {
            throw UsageError(phrase("With %1, --resume needs the run's whole command, --train too."),
                             option->get_name());
        }
    }
}

void run_train(TrainFlags flags, Console& console) {
    if (!flags.out && !flags.only_looks()) {
        throw UsageError(flags.resumes ? phrase("Name the run to go on with in --out.")
                                       : phrase("Name a new folder for the run with --out."));
    }
    // `torchrun` and `srun` start the same command for each rank, on devices that they have set aside.
    if (const std::optional<GivenRank> given = flags.only_looks() ? std::nullopt : given_rank()) {
        if (given->number > 0) {
            RunFollower earlier{RunFolder(*flags.out)};
            earlier.update();
            // The first rank then starts no worker for this one to join.
            if (flags.resumes && earlier.status().state == RunState::finished) {
                return;
            }
            replace_process(worker_invocation({fs::absolute(earlier.run().path())}));
        }
        flags.hardware.ranks = given->count;
        flags.hardware.placement.skips_queue = true;
    }
    console.stop_on_signals();
    if (!flags.sources.train.paths.empty()) {
        train_as_told(flags, console);
        return;
    }
    const RunFolder run(*flags.out);
    resume_training(run, flags.hardware.placement, console.monitor());
    see_through(run, {}, flags, console);
}

} // namespace

void add_train_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<TrainFlags>();
    CLI::App& command = *program.add_subcommand("train", "Train a model; Ctrl+C stops it, and --resume goes on");
    add_text(command, "RECIPE", flags->recipe, "A built-in recipe, one of the project's, or a file");
    add_corpus_flags(command, "--train", flags->sources.train, "A corpus, or .jsonl files of source and target");
    add_paths(command, "--dev", flags->sources.dev, "A corpus or .jsonl files for choosing the best checkpoint");
    add_language_flag(command, flags->language);
    add_text(command, "--out", flags->out, "A new folder for the run")->type_name("RUN");
    add_force_flag(command, flags->overwrite);
    command.add_flag("--resume", flags->resumes, "Go on with the run in --out; alone, as it was set up")
        ->excludes("--force");
    command.add_flag("--preview", flags->is_preview, "Only show the steps and the mixture of samples");
    command.add_flag("--estimate", flags->estimates, "Only show its time, memory, disk, warnings and first batch")
        ->excludes("--preview");
    add_hardware_flags(command, flags->hardware);
    add_manner_flags(command, flags->hardware);
    add_placement_flags(command, flags->hardware.placement);
    command.add_flag("--detach", flags->detaches, "Leave it to the queue, and return; see jobs");
    add_json_flag(command, flags->as_json);
    add_recipe_flags(command, flags->settings);
    command.callback([flags, &command, &console] {
        if (flags->sources.train.paths.empty()) {
            check_only_resumes(command);
        }
        run_train(*flags, console);
    });
}

} // namespace verbena
