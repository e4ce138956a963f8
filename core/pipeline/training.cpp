#include "pipeline/training.h"

#include "pipeline/examples.h"
#include "pipeline/hardware.h"
#include "pipeline/starting_model.h"
#include "pipeline/training_loop.h"

namespace verbena {
namespace {

/// On a CPU, WebNLG's whole dev set would take a minute at each checkpoint. The same evenly spread share of it ranks
/// the checkpoints in seconds.
std::vector<Sample> dev_samples_for(const RunFolder& run, Backend backend) {
    constexpr std::size_t max_on_cpu = 512;
    std::vector<Sample> all = fs::exists(run.dev_samples()) ? read_samples(run.dev_samples()) : std::vector<Sample>();
    if (!backend.is_cpu() || all.size() <= max_on_cpu) {
        return all;
    }
    std::vector<Sample> spread;
    spread.reserve(max_on_cpu);
    for (std::size_t index = 0; index < max_on_cpu; ++index) {
        spread.push_back(all[index * all.size() / max_on_cpu]);
    }
    return spread;
}

} // namespace

Finished perform(const TrainingJob& job, const Workplace& workplace) {
    const Backend backend = backend_for_training(job.hardware, workplace);
    const std::vector<Sample> samples = read_samples(workplace.run.training_samples(), Targets::required);
    if (samples.empty()) {
        throw Error(phrase("%1 holds nothing to train on."), workplace.run.training_samples());
    }
    const auto [config, tokenizer] = starting_model(job, samples);
    const std::vector<Example> examples = tokenize(samples, *tokenizer, config, max_training_tokens);
    std::vector<Example> dev =
        tokenize(dev_samples_for(workplace.run, backend), *tokenizer, config, max_training_tokens);

    Trainer trainer(config, job.model_folder,
                    {.backend = backend,
                     .dropout = job.training.dropout.value_or(config.dropout),
                     .weight_decay = job.training.weight_decay,
                     .seed = job.training.seed});
    Checkpoints checkpoints(trainer, *tokenizer, std::move(dev), workplace);
    workplace.report(started_on(backend, trainer.parameter_count()));
    return train(trainer, examples, job.training, checkpoints, workplace);
}

} // namespace verbena
