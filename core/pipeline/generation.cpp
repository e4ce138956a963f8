#include "pipeline/generation.h"

#include "pipeline/examples.h"
#include "pipeline/hardware.h"
#include "text/language_title.h"

#include <algorithm>

namespace verbena {
namespace {

TokenId token_of_language(const Tokenizer& tokenizer, const std::string& language, const ModelConfig& config) {
    const std::optional<TokenId> token = tokenizer.language_token(language);
    if (!token) {
        throw Error(phrase("The model does not know %1; choose another translation model."), language_title(language));
    }
    check_in_vocabulary({&*token, 1}, config.vocabulary_size);
    return *token;
}

constexpr std::string_view share_file = "outputs";

/// The ranks' shares are alike, so the first rank's progress stands for that of all.
Monitor monitor_of_all_ranks(const Workplace& workplace, std::size_t inputs) {
    Monitor monitor = workplace.monitor();
    monitor.on_progress = [report = monitor.on_progress, inputs](Progress progress) {
        progress.done = progress.done * inputs / progress.total;
        progress.total = inputs;
        report(progress);
    };
    return monitor;
}

/// Waits for the other ranks, and puts all texts in the order of their inputs.
std::vector<GeneratedText> with_other_shares(std::vector<GeneratedText> own, std::size_t inputs,
                                             const Workplace& workplace) {
    if (workplace.team == nullptr) {
        return own;
    }
    workplace.team->await_others(workplace.stop);
    if (const std::optional<Message> reason = workplace.team->loss()) {
        throw Error(*reason);
    }
    std::vector<std::vector<GeneratedText>> shares{std::move(own)};
    for (int rank = 1; rank < workplace.rank().count; ++rank) {
        shares.push_back(read_generated(workplace.team->file(share_file, rank)));
    }
    std::vector<GeneratedText> texts;
    texts.reserve(inputs);
    for (std::size_t index = 0; index < inputs; ++index) {
        texts.push_back(std::move(shares[index % shares.size()].at(index / shares.size())));
    }
    return texts;
}

} // namespace

SearchSettings search_settings_for(const DecodingSettings& decoding, const Tokenizer& tokenizer) {
    return {.beams = static_cast<std::size_t>(decoding.beams),
            .repetition_penalty = decoding.repetition_penalty,
            .max_new_tokens = decoding.max_new_tokens,
            .end_token = tokenizer.end_token()};
}

std::vector<GeneratedText> generate_texts(const Generator& generator, const Tokenizer& tokenizer,
                                          std::span<const Sample> inputs, const GenerationJob& job,
                                          const Monitor& monitor) {
    const ModelConfig& config = generator.config();
    SearchSettings settings = search_settings_for(job.decoding, tokenizer);
    Tokens opening;
    if (job.languages) {
        opening.push_back(token_of_language(tokenizer, job.languages->source, config));
        settings.first_token = token_of_language(tokenizer, job.languages->target, config);
    }
    std::vector<Tokens> sources;
    for (const Example& example : tokenize(inputs, tokenizer, config.vocabulary_size, max_generation_tokens)) {
        std::ranges::copy(example.source, std::back_inserter(sources.emplace_back(opening)));
    }

    std::vector<GeneratedText> texts;
    for (const Hypothesis& best : generator.generate(sources, settings, monitor)) {
        texts.push_back({.text = tokenizer.decode(best.tokens), .reached_limit = best.reached_limit});
        if (job.lists_runners_up) {
            std::ranges::transform(best.runners_up, std::back_inserter(texts.back().runners_up),
                                   [&tokenizer](const Tokens& tokens) { return tokenizer.decode(tokens); });
        }
    }
    return texts;
}

Finished perform(const GenerationJob& job, const Workplace& workplace) {
    if (read_model_config(job.model_folder).family == Family::bert) {
        throw Error(phrase("%1 only reads texts, and cannot write any."), job.model_folder);
    }
    const Backend backend = backend_for_generation(job.hardware, workplace.monitor(), workplace.ranks_here());
    const std::unique_ptr<Tokenizer> tokenizer = load_tokenizer(job.model_folder, job.adapter_folder);
    const Generator generator(job.model_folder, job.adapter_folder, backend);
    workplace.report(started_on(backend, count_parameters(generator.config()), workplace.rank()));

    const Stopwatch stopwatch;
    const std::vector<Sample> inputs = read_samples(workplace.run.inputs());
    const Rank rank = workplace.rank();
    std::vector<GeneratedText> texts = generate_texts(generator, *tokenizer, rank.share_of(std::span(inputs)), job,
                                                      monitor_of_all_ranks(workplace, inputs.size()));
    if (!rank.leads()) {
        write_generated(workplace.team->file(share_file, rank.number), texts);
        return {};
    }
    write_generated(workplace.run.outputs(), with_other_shares(std::move(texts), inputs.size(), workplace));
    return {.seconds = stopwatch.seconds()};
}

} // namespace verbena
