#include "estimates/memory.h"

#include "search/batches.h"

#include <algorithm>

namespace verbena {
namespace {

constexpr double fp32_bytes = 4;
/// Adam's two moments, and the master of the weight.
constexpr double optimiser_bytes = 3 * fp32_bytes;
/// LibTorch with its compiled kernels, or CUDA's context.
constexpr double runtime_bytes_on_cpu = 0.35e9;
constexpr double runtime_bytes_on_gpu = 1e9;
/// The allocator keeps blocks of the sizes that other batches had.
constexpr double allocator_slack = 1.5;

double bytes_of_a_number(const Platform& platform) {
    return platform.uses_bf16 ? 2 : fp32_bytes;
}

double bytes_of_weights(const Workload& workload, const TrainingSettings& settings, const Platform& platform) {
    const auto all = static_cast<double>(count_parameters(workload.config));
    const auto trained = static_cast<double>(count_trained_weights(workload, settings));
    const double number = bytes_of_a_number(platform);
    // In bf16 a weight has a copy beside its master, and a GPU widens its gradient for the update.
    const double for_bf16 = platform.uses_bf16 ? number + (platform.is_gpu ? fp32_bytes : 0) : 0;
    const double for_merging = settings.lora && settings.lora->merge && !platform.is_gpu ? fp32_bytes : 0;
    return trained * (optimiser_bytes + number + for_bf16) + (settings.lora ? all * (number + for_merging) : 0);
}

/// What the backward pass needs of one pass.
double bytes_of_activations(const ModelConfig& config, TokenCounts tokens, bool recomputes, double number) {
    const auto width = static_cast<double>(config.width);
    const auto heads = static_cast<double>(config.heads * config.head_width);
    const auto hidden = static_cast<double>(config.feed_forward_width * (config.is_gated ? 3 : 2));
    const double layer_input = width * (fp32_bytes + number);
    const double encoder_block = tokens.source * (2 * layer_input + (4 * heads + hidden) * number);
    const double decoder_block =
        tokens.target * (3 * layer_input + (6 * heads + hidden) * number) + tokens.source * 2 * heads * number;
    const double logits = tokens.target * static_cast<double>(config.vocabulary_size) * number;

    const auto encoders = static_cast<double>(config.encoder_layers);
    const auto decoders = static_cast<double>(config.decoder_layers);
    const double at_work = std::max(encoder_block, decoder_block);
    const double kept = recomputes ? (encoders * tokens.source + decoders * tokens.target) * width * fp32_bytes
                                   : encoders * encoder_block + decoders * decoder_block;
    return kept + at_work + logits;
}

/// Batches are sorted by length, so the longest samples come together.
double bytes_of_largest_pass(const Workload& workload, const TrainingSettings& settings, const Platform& platform) {
    const auto batch = static_cast<std::size_t>(std::min(platform.share_of(settings.batch), workload.samples));
    const std::span longest = std::span(workload.longest).first(std::min(batch, workload.longest.size()));
    std::vector<std::size_t> lengths;
    std::ranges::transform(longest, std::back_inserter(lengths),
                           [](TokenCounts sample) { return static_cast<std::size_t>(sample.total()); });
    const std::size_t most_in_pass = std::max<std::size_t>(1, batch / static_cast<std::size_t>(settings.accumulation));

    double most = 0;
    for (const Batch& pass : plan_by_tokens(lengths, tokens_in_a_pass(!platform.is_gpu), most_in_pass)) {
        TokenCounts tokens;
        for (const TokenCounts sample : members_of(pass, longest)) {
            tokens.source += sample.source;
            tokens.target += sample.target;
        }
        most = std::max(most, bytes_of_activations(workload.config, tokens, settings.gradient_checkpointing,
                                                   bytes_of_a_number(platform)));
    }
    return most;
}

} // namespace

double peak_memory(const Workload& workload, const TrainingSettings& settings, const Platform& platform) {
    const double at_work = bytes_of_weights(workload, settings, platform) +
                           allocator_slack * bytes_of_largest_pass(workload, settings, platform);
    if (platform.is_gpu) {
        return runtime_bytes_on_gpu + at_work;
    }
    const double while_loading = fp32_bytes * static_cast<double>(workload.stored_weights);
    return static_cast<double>(platform.ranks) * (runtime_bytes_on_cpu + std::max(at_work, while_loading));
}

std::optional<TrainingSettings> split_to_fit(const Workload& workload, TrainingSettings settings,
                                             const Platform& platform) {
    const std::int64_t most_passes = platform.share_of(settings.batch);
    while (platform.memory && peak_memory(workload, settings, platform) > *platform.memory) {
        if (settings.accumulation >= most_passes) {
            return std::nullopt;
        }
        settings.accumulation = std::min(2 * settings.accumulation, most_passes);
    }
    return settings;
}

double peak_disk(const Workload& workload, const TrainingSettings& settings) {
    const ModelConfig& config = workload.config;
    const auto trained = static_cast<double>(count_trained_weights(workload, settings));
    auto saved = static_cast<double>(count_parameters(config));
    if (settings.lora && !settings.lora->merge) {
        // An adapter for a vocabulary that has grown holds the embedding, and the head.
        const std::int64_t tables = workload.new_tokens == 0 ? 0 : 2 * config.vocabulary_size * config.width;
        saved = trained + static_cast<double>(tables);
    }
    return static_cast<double>(workload.text_bytes) + 2 * (fp32_bytes * saved + optimiser_bytes * trained);
}

} // namespace verbena
