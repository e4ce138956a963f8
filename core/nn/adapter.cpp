#include "nn/adapter.h"

#include "base/error.h"
#include "models/model_folder.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>

#include <cmath>
#include <regex>

namespace verbena {
namespace {

constexpr std::string_view peft_prefix = "base_model.model.";

/// PEFT's key as the name of a weight of the model, or of a pair beside one.
std::string name_in_model(const std::string& key) {
    static const std::regex wrappers(R"(^base_model\.model\.(model\.)?|\.(default|base_layer)(?=\.))");
    const std::string name = std::regex_replace(key, wrappers, "");
    return name.ends_with(".embed_tokens.weight") ? embedding_name : name;
}

Error misfit(const Adapter& adapter, const std::string& name) {
    return Error(phrase("The adapter's weight %1 fits nothing in the model; the adapter was made for \"%2\"."), name,
                 adapter.config.base_model);
}

/// The embedding and the head may have gained or lost rows.
bool can_replace(const std::string& name, const Tensor& replacement, const Tensor& weight) {
    if (name == embedding_name || name == head_name) {
        return replacement.dim() == 2 && replacement.size(1) == weight.size(1);
    }
    return replacement.sizes() == weight.sizes();
}

bool is_pair_for(const Tensor& weight, const Tensor& down, const Tensor& up, std::int64_t rank) {
    return weight.dim() == 2 && down.sizes().equals({rank, weight.size(1)}) &&
           up.sizes().equals({weight.size(0), rank});
}

} // namespace

std::string down_name(std::string_view weight) {
    return module_of(weight) + ".lora_A.weight";
}

std::string up_name(std::string_view weight) {
    return module_of(weight) + ".lora_B.weight";
}

Weights new_pairs(const ModelConfig& model, const AdapterConfig& config) {
    Weights pairs;
    for (const WeightPlan& plan : adapted_projections(model, config.targets)) {
        const double bound = 1 / std::sqrt(plan.shape.back());
        pairs[down_name(plan.name)] = at::empty({config.rank, plan.shape.back()}).uniform_(-bound, bound);
        pairs[up_name(plan.name)] = at::zeros({plan.shape.front(), config.rank});
    }
    return pairs;
}

Weights take_pairs(Weights& weights) {
    Weights pairs;
    for (const auto& [name, weight] : Weights(weights)) {
        pairs.insert(weights.extract(down_name(name)));
        pairs.insert(weights.extract(up_name(name)));
    }
    return pairs;
}

Adapter load_adapter(const fs::path& folder) {
    Adapter adapter{.config = read_adapter_config(folder)};
    const MappedTensors mapped = map_adapter_weights(folder);
    for (const auto& [key, stored] : mapped.tensors) {
        const Tensor tensor = to_tensor(stored);
        const auto [place, is_new] = adapter.weights.emplace(name_in_model(key), tensor);
        if (!is_new && !place->second.equal(tensor)) {
            throw Error(phrase("The adapter in %1 has different embeddings for the encoder and the decoder, which "
                               "Verbena cannot run."),
                        folder);
        }
    }
    if (adapter.weights.empty()) {
        throw Error(phrase("The adapter in %1 has no weights."), folder);
    }
    return adapter;
}

void save_adapter(const fs::path& folder, const Adapter& adapter) {
    Weights stored;
    for (const auto& [name, weight] : adapter.weights) {
        stored[std::string(peft_prefix) + name] = weight;
    }
    write_adapter_config(folder, adapter.config, adapter.weights.contains(head_name));
    write_weights(folder / adapter_weights_file, stored);
}

void merge_adapter(Weights& model, const Adapter& adapter) {
    Weights unused = adapter.weights;
    const auto take = [&unused](const std::string& name) {
        auto node = unused.extract(name);
        return node.empty() ? Tensor() : node.mapped();
    };
    // An adapter may set a tied head apart from the embedding.
    model.emplace(head_name, unused.contains(embedding_name) ? unused.at(embedding_name) : model.at(embedding_name));

    for (auto& [name, weight] : model) {
        if (unused.contains(name) && can_replace(name, unused.at(name), weight)) {
            weight = take(name);
        }
        const auto down = unused.find(down_name(name));
        const auto up = unused.find(up_name(name));
        if (down != unused.end() && up != unused.end() &&
            is_pair_for(weight, down->second, up->second, adapter.config.rank)) {
            weight = weight.addmm(take(up_name(name)), take(down_name(name)), 1, adapter.config.scale());
        }
    }
    if (!unused.empty()) {
        throw misfit(adapter, unused.begin()->first);
    }
    if (model.at(head_name).size(0) != model.at(embedding_name).size(0)) {
        throw misfit(adapter, adapter.weights.contains(head_name) ? head_name : embedding_name);
    }
    if (model.at(head_name).equal(model.at(embedding_name))) {
        model.erase(head_name);
    }
}

Weights load_merged(const fs::path& folder, const ModelConfig& config, const std::optional<fs::path>& adapter_folder) {
    if (!adapter_folder) {
        return load_weights(folder, config);
    }
    // First, because it is small and the likelier of the two to be refused.
    const Adapter adapter = load_adapter(*adapter_folder);
    Weights weights = load_weights(folder, config);
    merge_adapter(weights, adapter);
    return weights;
}

} // namespace verbena
