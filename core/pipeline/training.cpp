#include "pipeline/training.h"

#include "models/hub.h"
#include "pipeline/examples.h"
#include "pipeline/hardware.h"
#include "pipeline/starting_model.h"
#include "pipeline/training_loop.h"
#include "starting/starting_vocabulary.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

std::optional<AdapterConfig> adapter_for(const TrainingJob& job) {
    if (!job.training.lora) {
        return std::nullopt;
    }
    const LoraSettings& lora = *job.training.lora;
    const fs::path base = job.model_folder.value_or("");
    return AdapterConfig{.base_model = hub_name_of_snapshot(base).value_or(base),
                         .rank = lora.rank,
                         .alpha = lora.alpha,
                         .dropout = lora.dropout,
                         .targets = lora.targets};
}

/// `needed` is what the memory has forced on the run so far.
TrainerSettings trainer_settings(const TrainingJob& job, const ModelConfig& config, Backend backend, Thrift needed,
                                 const RankGroup* ranks) {
    const TrainingSettings& training = job.training;
    return {.backend = backend,
            .dropout = training.dropout.value_or(config.dropout),
            .weight_decay = training.weight_decay,
            .label_smoothing = training.label_smoothing,
            .thrift = {.accumulation = std::max(needed.accumulation, static_cast<std::size_t>(training.accumulation)),
                       .recomputes = needed.recomputes || training.gradient_checkpointing},
            .lora = adapter_for(job),
            .merges = training.lora && saves_whole_model(job),
            .seed = training.seed,
            .ranks = ranks,
            .uses_graphs = job.hardware.cuda_graphs};
}

std::optional<DevSet> dev_set_of(const RunFolder& run, const TrainingJob& job, const Tokenizer& tokenizer,
                                 std::int64_t vocabulary_size, Backend backend) {
    const auto held_out = fs::exists(run.dev_samples()) ? read_samples(run.dev_samples()) : std::vector<Sample>();
    if (held_out.empty()) {
        return std::nullopt;
    }
    return DevSet(held_out, job, tokenizer, vocabulary_size, backend);
}

void check_same_examples(TrainingState& state, std::span<const Example> examples, const RunFolder& run) {
    const std::uint64_t saved = std::exchange(state.fingerprint, fingerprint_of(examples));
    if (state.steps > 0 && saved != state.fingerprint) {
        throw Error(phrase("%1 or the model's vocabulary has changed since step %2 was saved; put it back, or start a "
                           "new run."),
                    run.training_samples(), state.steps);
    }
}

/// Ranks that differ in these would hang in their first sum, or train nonsense.
void check_ranks_are_alike(const RankGroup& ranks, Backend backend, const TrainingState& state) {
    const std::array own{static_cast<double>(backend.processor), static_cast<double>(backend.numbers),
                         static_cast<double>(state.steps), static_cast<double>(state.fingerprint >> 32U)};
    std::array sums = own;
    ranks.sum(sums);
    if (!std::ranges::equal(sums, own,
                            [&ranks](double sum, double term) { return sum == term * ranks.rank().count; })) {
        throw Error(phrase("The ranks differ in their device, precision or vocabulary; name the device and the "
                           "precision, and give every machine the same model."));
    }
}

} // namespace

Finished perform(const TrainingJob& job, const Workplace& workplace) {
    const RunFolder& run = workplace.run;
    // From here on, a rank that fails for any reason closes its connections, and no other waits for it.
    const auto ranks = workplace.team != nullptr
                           ? std::make_unique<RankGroup>(workplace.rank(), workplace.team->file("store"),
                                                         workplace.team->spans_machines())
                           : nullptr;
    const Backend backend = backend_for_training(job.hardware, workplace);
    const std::vector<Sample> samples = read_samples(run.training_samples(), Targets::required);
    if (samples.empty()) {
        throw Error(phrase("%1 holds nothing to train on."), run.training_samples());
    }
    TrainingState state = read_state(run);
    const auto [start, tokenizer, notices] = starting_model(job, samples);
    for (const Message& notice : state.steps == 0 ? notices : std::vector<Message>()) {
        workplace.report(Notice{.message = notice});
    }

    Trainer trainer(start, trainer_settings(job, start.config, backend, state.thrift, ranks.get()));
    const std::int64_t vocabulary_size = trainer.config().vocabulary_size;
    const std::vector<Example> examples = tokenize(samples, *tokenizer, vocabulary_size, max_training_tokens);
    check_same_examples(state, examples, run);
    load_state(trainer, run, state);
    if (ranks) {
        check_ranks_are_alike(*ranks, backend, state);
    }
    Training training{.trainer = &trainer,
                      .batches = BatchStream(examples, job.training),
                      .state = state,
                      .backend = backend,
                      .ranks = ranks.get()};
    if (!workplace.rank().leads()) {
        assist_training(std::move(training), workplace.stop);
        return {};
    }

    restore_run(run, state);
    Checkpoints checkpoints(trainer, *tokenizer, dev_set_of(run, job, *tokenizer, vocabulary_size, backend), workplace,
                            state.checkpoints);
    Started started = started_on(backend, trainer.parameter_count(), workplace.rank());
    started.trained_parameters = trainer.trained_parameter_count();
    started.resumed_from_step = state.steps;
    workplace.report(started);
    return lead_training(std::move(training), job, checkpoints, workplace);
}

Finished perform(const MergeJob& job, const Workplace& workplace) {
    const Stopwatch stopwatch;
    // The weights go last, because they are what marks the folder as a model.
    load_tokenizer(job.model_folder, job.adapter_folder)->save(workplace.run.model());
    merge_model(job.model_folder, job.adapter_folder, workplace.run.model());
    return {.seconds = stopwatch.seconds()};
}

} // namespace verbena
