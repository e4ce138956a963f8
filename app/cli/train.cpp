#include "actions/recipes/orders.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/jobs/job_printing.h"
#include "cli/recipe_flags.h"
#include "cli/terminal_text.h"
#include "text/language.h"
#include "text/unicode.h"

#include <fmt/format.h>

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
    bool detaches = false;
    bool as_json = false;
};

/// The checkpoint that lies in `model/`.
Checkpointed kept_checkpoint(const RunStatus& status) {
    Checkpointed kept;
    for (const Checkpointed& checkpoint : status.checkpoints) {
        if (checkpoint.is_saved) {
            kept = checkpoint;
        }
    }
    return kept;
}

JsonResult training_as_json(const RunFolder& run, const RunStatus& status) {
    const Finished& finished = *status.finished;
    const Checkpointed kept = kept_checkpoint(status);
    const Started started = status.started.value_or(Started());
    return {{"steps", finished.steps},
            {"resumed_from_step", 0},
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
    const Checkpointed kept = kept_checkpoint(status);
    const Started started = status.started.value_or(Started());
    Table table{.align = Table::Align::left,
                .rows = {{"Steps", fmt::format("{}{}", finished.steps, finished.was_stopped ? " (stopped early)" : "")},
                         {"Samples", std::to_string(finished.samples)},
                         {"Time", spell_duration(finished.seconds)},
                         {"Device", fmt::format("{}, {}", started.device, started.precision)},
                         {"Tokens a second", fmt::format("{:.0f}", finished.tokens_per_second)},
                         {"Last loss", fmt::format("{:.4f}", finished.last_loss)}}};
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

void run_train(const TrainFlags& flags, Console& console) {
    if (!flags.out && !flags.is_preview) {
        throw UsageError(phrase("Name a new folder for the run with --out."));
    }
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    const RecipeData data = load_recipe_data(flags.sources, monitor);
    RecipeRequest request = request_for({.recipe = flags.recipe.value_or(""),
                                         .settings = flags.settings,
                                         .language = flags.language.value_or(""),
                                         .out = flags.out.value_or("run")},
                                        data.recipes);
    request.overwrite = flags.overwrite;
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

    const RunFolder run = start_recipe(request, data, context);
    if (data.division) {
        console.note(data.division->text());
    }
    if (flags.detaches) {
        print_job(find_job(run), flags.as_json, console);
        return;
    }
    const RunStatus status = wait_for_run(run, monitor);
    if (!run.has_model()) {
        throw Error(phrase("%1 was stopped before its first step, so it has no checkpoint."), run.path());
    }
    if (flags.as_json) {
        JsonResult json = training_as_json(run, status);
        json["recipe_steps"] = steps_as_json(steps);
        console.print_json(json);
    } else {
        console.print_table(training_as_table(run, status));
    }
}

} // namespace

void add_train_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<TrainFlags>();
    CLI::App& command = *program.add_subcommand("train", "Train a model; Ctrl+C stops it and keeps the checkpoint");
    add_text(command, "RECIPE", flags->recipe, "A built-in recipe, one of the project's, or a file");
    add_corpus_flags(command, "--train", flags->sources.train, "A corpus, or .jsonl files of source and target")
        ->required();
    add_paths(command, "--dev", flags->sources.dev, "A corpus or .jsonl files for choosing the best checkpoint");
    add_language_flag(command, flags->language);
    add_text(command, "--out", flags->out, "A new folder for the run")->type_name("RUN");
    add_force_flag(command, flags->overwrite);
    command.add_flag("--preview", flags->is_preview, "Only show the steps and the mixture of samples");
    add_hardware_flags(command, flags->hardware);
    add_placement_flags(command, flags->hardware.placement);
    command.add_flag("--detach", flags->detaches, "Leave it to the queue, and return; see jobs");
    add_json_flag(command, flags->as_json);
    add_recipe_flags(command, flags->settings);
    command.callback([flags, &console] { run_train(*flags, console); });
}

} // namespace verbena
