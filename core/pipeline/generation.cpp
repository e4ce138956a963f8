#include "pipeline/generation.h"

#include "engine/generator.h"
#include "pipeline/examples.h"
#include "pipeline/hardware.h"

namespace verbena {
namespace {

SearchSettings search_settings(const DecodingSettings& decoding) {
    return {.beams = static_cast<std::size_t>(decoding.beams),
            .repetition_penalty = decoding.repetition_penalty,
            .max_new_tokens = decoding.max_new_tokens};
}

} // namespace

Finished perform(const GenerationJob& job, const Workplace& workplace) {
    const Backend backend = backend_for_generation(job.hardware, workplace);
    const std::unique_ptr<Tokenizer> tokenizer = load_tokenizer(job.model_folder);
    const Generator generator(job.model_folder, backend);
    workplace.report(started_on(backend, count_parameters(generator.config())));

    const Stopwatch stopwatch;
    const std::vector<Sample> inputs = read_samples(workplace.run.inputs());
    std::vector<Tokens> sources;
    for (Example& example : tokenize(inputs, *tokenizer, generator.config(), max_generation_tokens)) {
        sources.push_back(std::move(example.source));
    }
    const auto report = [&workplace](const Progress& progress) {
        workplace.report(Generated{.done = static_cast<std::int64_t>(progress.done),
                                   .total = static_cast<std::int64_t>(progress.total),
                                   .seconds_left = progress.seconds_left.value_or(0)});
    };

    try {
        const Monitor monitor{.on_progress = report, .stop = workplace.stop};
        std::vector<GeneratedText> texts;
        for (const Hypothesis& best : generator.generate(sources, search_settings(job.decoding), monitor)) {
            texts.push_back({.text = tokenizer->decode(best.tokens), .reached_limit = best.reached_limit});
        }
        write_generated(workplace.run.outputs(), texts);
        return {.seconds = stopwatch.seconds()};
    } catch (const Cancelled&) {
        return {.was_stopped = true, .seconds = stopwatch.seconds()};
    }
}

} // namespace verbena
