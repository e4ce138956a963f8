#include "pipeline/training.h"

#include "models/hub.h"
#include "pipeline/examples.h"
#include "pipeline/hardware.h"
#include "pipeline/starting_model.h"
#include "pipeline/training_loop.h"
#include "starting/starting_vocabulary.h"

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

TrainerSettings trainer_settings(const TrainingJob& job, const ModelConfig& config, Backend backend) {
    const TrainingSettings& training = job.training;
    return {.backend = backend,
            .dropout = training.dropout.value_or(config.dropout),
            .weight_decay = training.weight_decay,
            .label_smoothing = training.label_smoothing,
            .thrift = {.accumulation = static_cast<std::size_t>(training.accumulation),
                       .recomputes = training.gradient_checkpointing},
            .lora = adapter_for(job),
            .merges = training.lora && saves_whole_model(job),
            .seed = training.seed};
}

} // namespace

Finished perform(const TrainingJob& job, const Workplace& workplace) {
    const RunFolder& run = workplace.run;
    const Backend backend = backend_for_training(job.hardware, workplace);
    const std::vector<Sample> samples = read_samples(run.training_samples(), Targets::required);
    if (samples.empty()) {
        throw Error(phrase("%1 holds nothing to train on."), run.training_samples());
    }
    const auto [start, tokenizer, notices] = starting_model(job, samples);
    for (const Message& notice : notices) {
        workplace.report(Notice{.message = notice});
    }

    Trainer trainer(start, trainer_settings(job, start.config, backend));
    const std::int64_t vocabulary_size = trainer.config().vocabulary_size;
    const std::vector<Example> examples = tokenize(samples, *tokenizer, vocabulary_size, max_training_tokens);
    std::optional<DevSet> dev;
    if (const auto held_out = fs::exists(run.dev_samples()) ? read_samples(run.dev_samples()) : std::vector<Sample>();
        !held_out.empty()) {
        dev.emplace(held_out, job, *tokenizer, vocabulary_size, backend);
    }
    Checkpoints checkpoints(trainer, *tokenizer, std::move(dev), workplace);

    Started started = started_on(backend, trainer.parameter_count());
    started.trained_parameters = trainer.trained_parameter_count();
    workplace.report(started);
    return train(trainer, examples, job.training, checkpoints, workplace);
}

Finished perform(const MergeJob& job, const Workplace& workplace) {
    const Stopwatch stopwatch;
    // The weights go last, because they are what marks the folder as a model.
    load_tokenizer(job.model_folder, job.adapter_folder)->save(workplace.run.model());
    merge_model(job.model_folder, job.adapter_folder, workplace.run.model());
    return {.seconds = stopwatch.seconds()};
}

} // namespace verbena
