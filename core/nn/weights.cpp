#include "nn/weights.h"

#include "base/error.h"
#include "models/model_folder.h"
#include "models/weight_plan.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace verbena {
namespace {

at::ScalarType scalar_type(ElementType type) {
    if (type == ElementType::f32) {
        return at::kFloat;
    }
    return type == ElementType::bf16 ? at::kBFloat16 : at::kHalf;
}

Tensor load_tensor(const StoredTensors& stored, const WeightPlan& plan, const fs::path& folder) {
    const std::vector<std::string> names = stored_names_of(plan.name);
    const auto name = std::ranges::find_if(names, [&stored](const std::string& one) { return stored.contains(one); });
    if (name == names.end()) {
        throw Error(phrase("The model in %1 lacks the weight %2, which its config.json calls for."), folder, plan.name);
    }
    const StoredTensor& source = stored.at(*name);
    if (source.shape != plan.shape) {
        throw Error(phrase("The weight %2 in %1 has the shape %3, but its config.json calls for %4."), folder, *name,
                    fmt::to_string(fmt::join(source.shape, "×")), fmt::to_string(fmt::join(plan.shape, "×")));
    }
    return to_tensor(source);
}

} // namespace

Tensor to_tensor(const StoredTensor& stored) {
    const Tensor tensor = at::empty(stored.shape, scalar_type(stored.type));
    std::memcpy(tensor.data_ptr(), stored.bytes.data(), stored.bytes.size());
    return tensor.to(at::kFloat);
}

void write_weights(const fs::path& file, const Weights& weights) {
    std::vector<Tensor> on_cpu;
    StoredTensors stored;
    for (const auto& [name, weight] : weights) {
        const Tensor& tensor = on_cpu.emplace_back(weight.cpu().contiguous());
        stored[name] = {.shape = tensor.sizes().vec(), .bytes = std::as_bytes(elements<const float>(tensor))};
    }
    write_safetensors(file, stored);
}

Weights load_weights(const fs::path& folder, const ModelConfig& config) {
    const MappedTensors mapped = map_weights(folder);
    Weights weights;
    for (const WeightPlan& plan : plan_weights(config)) {
        weights[plan.name] = load_tensor(mapped.tensors, plan, folder);
        std::ranges::for_each(mapped.files, let_go_of_pages);
    }
    // The tensors decide whether the head is tied, because Transformers 5 sets the flag in the config either way.
    if (mapped.tensors.contains(head_name)) {
        const Tensor head =
            load_tensor(mapped.tensors, {.name = head_name, .shape = {config.vocabulary_size, config.width}}, folder);
        if (!head.equal(weights.at(embedding_name))) {
            weights[head_name] = head;
        }
    }
    return weights;
}

Weights random_weights(const ModelConfig& config) {
    Weights weights;
    for (const WeightPlan& plan : plan_weights(config)) {
        weights[plan.name] = plan.fan ? at::randn(plan.shape).div_(std::sqrt(*plan.fan)) : at::ones(plan.shape);
    }
    return weights;
}

void keep_rows(Weights& weights, std::span<const std::int32_t> rows) {
    for (const char* name : {embedding_name, head_name}) {
        const auto weight = weights.find(name);
        if (weight == weights.end() || rows.empty()) {
            continue;
        }
        weight->second =
            weight->second.index_select(0, index_tensor(std::vector<std::int64_t>(rows.begin(), rows.end()), at::kCPU));
    }
}

void save_weights(const fs::path& folder, ModelConfig config, const Weights& weights) {
    config.vocabulary_size = weights.at(embedding_name).size(0);
    write_model_config(folder, config, !weights.contains(head_name));
    write_weights(folder / weights_file, weights);
}

} // namespace verbena
