#include "estimates/measure.h"

#include "base/parallel.h"
#include "search/batches.h"
#include "starting/starting_vocabulary.h"

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

constexpr std::size_t most_typical_samples = 2000;
constexpr std::size_t most_long_samples = 256;

std::size_t bytes_of_sample(const Sample& sample) {
    return sample.source.size() + sample.target.size();
}

std::vector<Sample> typical_among(std::span<const Sample> samples) {
    const std::size_t count = std::min(most_typical_samples, samples.size());
    std::vector<Sample> typical;
    typical.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        typical.push_back(samples[index * samples.size() / count]);
    }
    return typical;
}

std::vector<Sample> longest_among(std::span<const Sample> samples) {
    std::vector<Sample> longest(std::min(most_long_samples, samples.size()));
    std::ranges::partial_sort_copy(samples, longest, std::greater(), bytes_of_sample, bytes_of_sample);
    return longest;
}

std::vector<TokenCounts> count_tokens_of(std::span<const Sample> samples, const Tokenizer& tokenizer) {
    std::vector<TokenCounts> counts(samples.size());
    parallel_for(samples.size(), [&](std::size_t index) {
        counts[index] = {.source = static_cast<double>(tokenizer.encode(samples[index].source).size()),
                         .target = static_cast<double>(tokenizer.encode(samples[index].target).size())};
    });
    return counts;
}

} // namespace

Workload measure_workload(const TrainingJob& job, std::span<const Sample> train, std::span<const Sample> dev) {
    const std::vector<Sample> typical = typical_among(train);
    const StartingVocabulary start = starting_vocabulary(job, typical);
    Workload workload{.config = start.config,
                      .stored_weights = job.model_folder ? count_parameters(start.config) : 0,
                      .stored_tokens = start.config.vocabulary_size,
                      .new_tokens = std::ssize(start.new_tokens),
                      .samples = std::ssize(train),
                      .longest = count_tokens_of(longest_among(train), *start.tokenizer)};
    workload.config.vocabulary_size = static_cast<std::int64_t>(start.tokenizer->size());
    std::ranges::sort(workload.longest, std::greater(), &TokenCounts::total);
    for (const TokenCounts tokens : count_tokens_of(typical, *start.tokenizer)) {
        workload.mean.source += tokens.source / static_cast<double>(typical.size());
        workload.mean.target += tokens.target / static_cast<double>(typical.size());
    }
    for (const std::span<const Sample> samples : {train, dev}) {
        workload.text_bytes += static_cast<std::int64_t>(
            std::transform_reduce(samples.begin(), samples.end(), std::size_t{0}, std::plus(), bytes_of_sample));
    }
    return workload;
}

std::vector<CountedSample> first_batch(const TrainingJob& job, std::span<const Sample> train) {
    const std::vector<TokenCounts> counts = count_tokens_of(train, *starting_vocabulary(job, train).tokenizer);
    std::vector<std::size_t> lengths;
    std::ranges::transform(counts, std::back_inserter(lengths),
                           [](TokenCounts tokens) { return static_cast<std::size_t>(tokens.total()); });
    // The worker takes an epoch's batches from the back.
    const Batch first = plan_epoch(lengths, static_cast<std::size_t>(job.training.batch), job.training.seed, 0).back();
    std::vector<CountedSample> batch;
    batch.reserve(first.size());
    for (const std::size_t position : first) {
        batch.push_back({.sample = train[position], .tokens = counts[position]});
    }
    return batch;
}

} // namespace verbena
