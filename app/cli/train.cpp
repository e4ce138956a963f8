#include "actions/modelling/train.h"

#include "actions/modelling/sources.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/terminal_text.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct TrainFlags {
    TrainRequest request;
    TrainingSources sources;
    std::optional<std::string> model;
    std::optional<std::string> out;
    std::optional<std::uint64_t> seed;
    DecodingFlags decoding;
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
    if (kept.dev_loss) {
        table.rows.push_back({"Best dev loss", fmt::format("{:.4f} at step {}", *kept.dev_loss, kept.step)});
    }
    table.rows.push_back({"Model", run.model().string()});
    return table;
}

void run_train(const TrainFlags& flags, Console& console) {
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    LoadedTrainingData loaded = load_training_data(flags.sources, monitor);
    if (loaded.division) {
        console.note(loaded.division->text());
    }

    TrainRequest request = flags.request;
    request.model = *flags.model;
    request.data = std::move(loaded.data);
    request.out = *flags.out;
    request.seed = flags.seed.value_or(request.seed);
    request.decoding = {.beams = flags.decoding.beams.value_or(request.decoding.beams),
                        .repetition_penalty =
                            flags.decoding.repetition_penalty.value_or(request.decoding.repetition_penalty),
                        .max_new_tokens = flags.decoding.max_new_tokens};
    const RunFolder run = start_training(request, monitor);
    const RunStatus status = wait_for_run(run, monitor);
    if (!run.has_model()) {
        throw Error(phrase("%1 was stopped before its first step, so it has no checkpoint."), run.path());
    }
    if (flags.as_json) {
        console.print_json(training_as_json(run, status));
    } else {
        console.print_table(training_as_table(run, status));
    }
}

} // namespace

void add_train_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<TrainFlags>();
    TrainRequest& request = flags->request;
    CLI::App& command = *program.add_subcommand("train", "Train a model; Ctrl+C stops it and keeps the checkpoint");
    add_text(command, "--model", flags->model, "A hub name, a model or run folder, or \"tiny\" to start from nothing")
        ->type_name("MODEL")
        ->required();
    add_corpus_flags(command, "--train", flags->sources.train, "A corpus, or .jsonl files of source and target")
        ->required();
    add_paths(command, "--dev", flags->sources.dev, "A corpus or .jsonl files for choosing the best checkpoint");
    add_language_flag(command, flags->sources.language);
    add_text(command, "--out", flags->out, "A new folder for the run")->type_name("RUN")->required();
    add_force_flag(command, request.overwrite);
    add_prompt_flag(command, flags->sources.prompt);
    add_dictionary_flag(command, flags->sources.dictionaries);
    add_number(command, "--epochs", request.length.epochs, "End after this many passes over the data");
    add_number(command, "--max-steps", request.length.steps, "End after this many steps");
    add_number(command, "--max-minutes", request.length.minutes, "End after this many minutes");
    add_number(command, "--batch", request.batch, "Samples in a step");
    add_number(command, "--learning-rate", request.learning_rate, "The highest rate; by default it suits the model");
    add_number(command, "--dropout", request.dropout, "By default the model's own");
    add_number(command, "--seed", flags->seed, "For the order of the samples and other random choices");
    add_hardware_flags(command, request.hardware);
    add_decoding_flags(command, flags->decoding);
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_train(*flags, console); });
}

} // namespace verbena
