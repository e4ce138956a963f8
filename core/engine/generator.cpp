#include "engine/generator.h"

#include "engine/batch_runner.h"
#include "engine/batch_search.h"
#include "engine/inspection.h"
#include "nn/adapter.h"
#include "search/batches.h"

#include <c10/core/InferenceMode.h>

#include <chrono>
#include <mutex>
#include <numeric>

namespace verbena {
namespace {

/// Counts finished batches, from any thread. Long sources go first and take longest, so time is reckoned by tokens.
class GenerationProgress {
public:
    GenerationProgress(std::span<const std::size_t> lengths, const Monitor& monitor)
        : lengths_(lengths), monitor_(&monitor), tokens_left_(std::reduce(lengths.begin(), lengths.end())) {}

    void add(const Batch& batch) {
        const std::scoped_lock lock(mutex_);
        for (const std::size_t position : batch) {
            ++sources_done_;
            tokens_done_ += lengths_[position];
            tokens_left_ -= lengths_[position];
        }
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
        const double seconds_per_token = spent.count() / static_cast<double>(tokens_done_);
        monitor_->report({.done = sources_done_,
                          .total = lengths_.size(),
                          .seconds_left = seconds_per_token * static_cast<double>(tokens_left_)});
    }

private:
    std::span<const std::size_t> lengths_;
    const Monitor* monitor_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    std::size_t sources_done_ = 0;
    std::size_t tokens_done_ = 0;
    std::size_t tokens_left_;
};

/// A CPU reads each weight from memory once a step, so a step needs some hundred rows to be worth that; more only
/// push the cache of keys out of the processor's. Yet every core needs a few batches.
std::vector<Batch> plan_searches(std::span<const std::size_t> lengths, std::size_t beams, bool is_cpu) {
    const std::size_t rows_per_source = std::max<std::size_t>(beams, 4);
    if (!is_cpu) {
        return plan_by_tokens(lengths, 262144 / rows_per_source);
    }
    const std::size_t share =
        std::reduce(lengths.begin(), lengths.end()) / static_cast<std::size_t>(4 * thread_count());
    const std::size_t tokens = std::clamp(share, 8192 / rows_per_source, 16384 / rows_per_source);
    return plan_by_tokens(lengths, tokens, std::max<std::size_t>(1, 256 / beams));
}

} // namespace

Generator::Generator(const fs::path& model_folder, const std::optional<fs::path>& adapter_folder, Backend backend) {
    const ModelConfig config = read_model_config(model_folder);
    Parameters parameters(load_merged(model_folder, config, adapter_folder), backend, Purpose::inference);
    model_ = std::make_shared<Transformer>(config, parameters);
}

const ModelConfig& Generator::config() const {
    return model_->config();
}

std::vector<Hypothesis> Generator::generate(std::span<const Tokens> sources, const SearchSettings& settings,
                                            const Monitor& monitor) const {
    const bool is_cpu = model_->device().is_cpu();
    std::vector<std::size_t> lengths;
    std::ranges::transform(sources, std::back_inserter(lengths), &Tokens::size);
    const std::vector<Batch> batches = plan_searches(lengths, settings.beams, is_cpu);

    std::vector<Hypothesis> texts(sources.size());
    GenerationProgress progress(lengths, monitor);
    const auto search = [&](std::size_t index) {
        const Batch& batch = batches[index];
        std::vector<Hypothesis> found = search_batch(*model_, members_of(batch, sources), settings, monitor);
        for (std::size_t member = 0; member < batch.size(); ++member) {
            texts[batch[member]] = std::move(found[member]);
        }
        progress.add(batch);
    };

    run_batches(model_->device(), batches.size(), search);
    return texts;
}

std::vector<InspectedToken> Generator::inspect(const Tokens& source, const Tokens& written,
                                               std::size_t alternatives) const {
    const c10::InferenceMode inference;
    return inspect_text(*model_, source, written, alternatives);
}

} // namespace verbena
