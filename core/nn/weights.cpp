#include "nn/weights.h"

#include "base/error.h"
#include "models/model_folder.h"
#include "nn/t5_names.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <fmt/format.h>

#include <cmath>
#include <cstring>

namespace verbena {
namespace {

struct WeightPlan {
    std::string name;
    std::vector<std::int64_t> shape;
    /// A new weight has the variance 1 / `fan`. Norms have none, and start at 1.
    std::optional<double> fan;
};

/// Every weight of the model but its head.
std::vector<WeightPlan> plan_weights(const ModelConfig& config) {
    const std::int64_t width = config.width;
    const std::int64_t all_heads = config.heads * config.head_width;
    std::vector<WeightPlan> plans;
    const auto add = [&](const std::string& name, std::vector<std::int64_t> shape, std::optional<double> fan) {
        plans.push_back({.name = name, .shape = std::move(shape), .fan = fan});
    };
    const auto add_attention = [&](const AttentionNames& names) {
        add(names.norm, {width}, {});
        // T5 does not scale attention scores; its queries start smaller instead.
        add(names.query, {all_heads, width}, width * config.head_width);
        add(names.key, {all_heads, width}, width);
        add(names.value, {all_heads, width}, width);
        add(names.output, {width, all_heads}, all_heads);
    };

    add(embedding_name, {config.vocabulary_size, width}, 1);
    for (const Side side : {Side::encoder, Side::decoder}) {
        const StackNames stack = t5_names(config, side);
        // Far larger than T5's own, from which a short training cannot grow a sense of word order.
        add(stack.position_bias, {config.position_buckets, config.heads}, 0.25);
        add(stack.final_norm, {width}, {});
        for (const auto& [self_attention, cross_attention, feed_forward] : stack.blocks) {
            add_attention(self_attention);
            if (cross_attention) {
                add_attention(*cross_attention);
            }
            add(feed_forward.norm, {width}, {});
            for (const std::string& input : feed_forward.inputs) {
                add(input, {config.feed_forward_width, width}, width);
            }
            add(feed_forward.output, {width, config.feed_forward_width}, config.feed_forward_width);
        }
    }
    return plans;
}

at::ScalarType scalar_type(ElementType type) {
    if (type == ElementType::f32) {
        return at::kFloat;
    }
    return type == ElementType::bf16 ? at::kBFloat16 : at::kHalf;
}

Tensor load_tensor(const StoredTensors& stored, const std::string& name, const std::vector<std::int64_t>& shape,
                   const fs::path& folder) {
    const auto found = stored.find(name);
    if (found == stored.end()) {
        throw Error(phrase("The model in %1 lacks the weight %2, which its config.json calls for."), folder, name);
    }
    const StoredTensor& source = found->second;
    if (source.shape != shape) {
        throw Error(phrase("The weight %2 in %1 has the shape %3, but its config.json calls for %4."), folder, name,
                    fmt::to_string(fmt::join(source.shape, "×")), fmt::to_string(fmt::join(shape, "×")));
    }
    const Tensor tensor = at::empty(shape, scalar_type(source.type));
    std::memcpy(tensor.data_ptr(), source.bytes.data(), source.bytes.size());
    return tensor.to(at::kFloat);
}

/// Tied tensors are stored once, under whichever of their names the saving library picked.
std::string stored_embedding_name(const StoredTensors& stored) {
    for (const char* name : {embedding_name, "encoder.embed_tokens.weight", "decoder.embed_tokens.weight", head_name}) {
        if (stored.contains(name)) {
            return name;
        }
    }
    return embedding_name;
}

} // namespace

Weights load_weights(const fs::path& folder, const ModelConfig& config) {
    const MappedTensors mapped = map_weights(folder);
    Weights weights;
    for (const WeightPlan& plan : plan_weights(config)) {
        const std::string name = plan.name == embedding_name ? stored_embedding_name(mapped.tensors) : plan.name;
        weights[plan.name] = load_tensor(mapped.tensors, name, plan.shape, folder);
    }

    // The tensors decide whether the head is tied, because Transformers 5 sets the flag in the config either way.
    if (mapped.tensors.contains(head_name)) {
        const Tensor head = load_tensor(mapped.tensors, head_name, {config.vocabulary_size, config.width}, folder);
        if (!head.equal(weights.at(embedding_name))) {
            weights[head_name] = head;
        }
    }
    return weights;
}

Weights random_weights(const ModelConfig& config) {
    Weights weights;
    for (const auto& [name, shape, fan] : plan_weights(config)) {
        weights[name] = fan ? at::randn(shape).div_(std::sqrt(*fan)) : at::ones(shape);
    }
    return weights;
}

void save_weights(const fs::path& folder, const ModelConfig& config, const Weights& weights) {
    std::vector<Tensor> on_cpu;
    StoredTensors stored;
    for (const auto& [name, weight] : weights) {
        const Tensor& tensor = on_cpu.emplace_back(weight.cpu().contiguous());
        stored[name] = {.shape = tensor.sizes().vec(), .bytes = std::as_bytes(elements<const float>(tensor))};
    }
    write_model_config(folder, config, !weights.contains(head_name));
    write_safetensors(folder / weights_file, stored);
}

} // namespace verbena
