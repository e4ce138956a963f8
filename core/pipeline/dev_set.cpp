#include "pipeline/dev_set.h"

#include "pipeline/examples.h"
#include "pipeline/generation.h"
#include "pipeline/similarity.h"
#include "text/unicode.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace verbena {
namespace {

/// Each source once, with all its targets.
struct DevInputs {
    std::vector<Sample> sources;
    References references;
};

DevInputs group_by_source(std::span<const Sample> samples) {
    DevInputs inputs;
    std::map<std::string_view, std::size_t> places;
    for (const auto& [source, target] : samples) {
        if (is_blank(target)) {
            continue;
        }
        const auto [place, is_new] = places.emplace(source, inputs.sources.size());
        if (is_new) {
            inputs.sources.push_back({.source = source});
            inputs.references.emplace_back();
        }
        inputs.references[place->second].push_back(to_nfc(target));
    }
    return inputs;
}

std::vector<Sample> first_distinct_inputs(std::span<const Sample> samples) {
    constexpr std::size_t most = 3;
    std::vector<Sample> inputs;
    for (const Sample& sample : samples) {
        if (inputs.size() < most && std::ranges::count(inputs, sample.source, &Sample::source) == 0) {
            inputs.push_back({.source = sample.source});
        }
    }
    return inputs;
}

/// On a CPU, WebNLG's whole dev set would take a minute at each checkpoint. The same share of it ranks the checkpoints
/// in seconds.
template <typename Item>
std::vector<Item> spread(std::span<const Item> all, std::size_t most_on_cpu, Backend backend) {
    const std::size_t count = backend.is_cpu() ? std::min(most_on_cpu, all.size()) : all.size();
    std::vector<Item> some;
    some.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        some.push_back(all[index * all.size() / count]);
    }
    return some;
}

using OutputScorer = std::function<double(std::span<const std::string>)>;

OutputScorer make_scorer(MetricKind kind, const TrainingJob& job, const References& references, Backend backend) {
    if (is_bertscore(kind)) {
        return make_bertscorer(kind, job.embedder.value(), references, backend);
    }
    const std::shared_ptr<const Metric> metric = make_metric(kind, Profile::webnlg_2023, job.language, references);
    return [metric](std::span<const std::string> outputs) { return metric->score(sum_of(metric->count(outputs, {}))); };
}

constexpr std::size_t most_dev_samples_on_cpu = 512;
constexpr std::size_t most_dev_inputs_on_cpu = 200;
/// A pass without gradients is a third of the arithmetic. Beam search costs several passes.
constexpr double cost_of_loss = 1.0 / 3;
constexpr double cost_with_search = 1;

} // namespace

DevSet::DevSet(std::span<const Sample> samples, const TrainingJob& job, const Tokenizer& tokenizer,
               std::int64_t vocabulary_size, Backend backend)
    : tokenizer_(&tokenizer),
      shown_inputs_(first_distinct_inputs(samples)),
      examples_(
          tokenize(spread(samples, most_dev_samples_on_cpu, backend), tokenizer, vocabulary_size, max_training_tokens)),
      cost_per_sample_(job.training.best_by ? cost_with_search : cost_of_loss) {
    const DevInputs all = job.training.best_by ? group_by_source(samples) : DevInputs();
    if (!job.training.best_by || all.sources.empty()) {
        return;
    }
    const References references = spread(std::span(all.references), most_dev_inputs_on_cpu, backend);
    lower_score_is_better_ = lower_is_better(*job.training.best_by);
    score_ = [&tokenizer, decoding = job.decoding,
              sources = spread(std::span(all.sources), most_dev_inputs_on_cpu, backend),
              scorer = make_scorer(*job.training.best_by, job, references, backend)](const Generator& generator) {
        std::vector<std::string> outputs;
        for (const GeneratedText& generated :
             generate_texts(generator, tokenizer, sources, {.decoding = decoding}, {})) {
            outputs.push_back(to_nfc(generated.text));
        }
        return scorer(outputs);
    };
}

double DevSet::cost_in_tokens() const {
    double tokens = 0;
    for (const Example& example : examples_) {
        tokens += static_cast<double>(example.length());
    }
    return cost_per_sample_ * tokens;
}

DevResult DevSet::measure(const Trainer& trainer) const {
    const double loss = trainer.measure_loss(examples_);
    if (!score_ || !std::isfinite(loss)) {
        return {.loss = loss, .merit = -loss};
    }
    const double score = score_(trainer.generator());
    return {.loss = loss, .score = score, .merit = lower_score_is_better_ ? -score : score};
}

std::vector<std::string> DevSet::sample_outputs(const Trainer& trainer) const {
    // A model that has not yet learned to end a text must not hold training up.
    const GenerationJob briefly{.decoding = {.beams = 1, .max_new_tokens = 96}};
    std::vector<std::string> outputs;
    for (const GeneratedText& output : generate_texts(trainer.generator(), *tokenizer_, shown_inputs_, briefly, {})) {
        outputs.push_back(output.reached_limit ? output.text + "…" : output.text);
    }
    return outputs;
}

} // namespace verbena
