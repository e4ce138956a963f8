#include "nn/parameters.h"

#include "nn/adapter.h"
#include "nn/new_rows.h"

#include <ATen/ops/cat.h>

#include <algorithm>

namespace verbena {

Tensor Parameters::take_exact(const std::string& name) {
    return contains(name) ? take({name}, at::kFloat, Origin::model) : Tensor();
}

Tensor Parameters::take_matrix(const std::vector<std::string>& names) {
    return take(names, product_type(backend_), Origin::model);
}

Linear Parameters::take_linear(const std::vector<std::string>& names) {
    std::vector<std::string> biases;
    std::ranges::transform(names, std::back_inserter(biases), bias_of);
    const Tensor matrix = take_matrix(names);
    const Tensor bias = contains(biases.front()) ? take_matrix(biases) : Tensor();
    return as_linear(matrix, bias, take_pairs(names, matrix));
}

Linear Parameters::as_linear(const Tensor& matrix, const Tensor& bias, LowRank pairs) const {
    const bool can_pack = purpose_ == Purpose::inference && backend_.is_cpu() && pairs.downs.empty();
    if (can_pack && backend_.numbers == Backend::Numbers::int8) {
        return Linear(Int8Matrix(matrix, bias));
    }
    return can_pack ? Linear::packed(matrix, bias) : Linear(matrix, bias, std::move(pairs));
}

Tensor Parameters::take_new_rows(std::string_view weight) {
    const std::string name = new_rows_name(weight);
    if (!contains(name)) {
        return {};
    }
    // Adam's steps have one size whatever the weight's, and T5's embeddings are a hundred times its other weights. The
    // many pieces of a new script have far to go, while a few accented letters start near where they belong.
    const double pace_per_size = std::clamp(static_cast<double>(untaken_.at(name).size(0)) / 16, 5.0, 30.0);
    const auto size = untaken_.at(name).square().mean().sqrt().item<double>();
    Tensor rows = take({name}, product_type(backend_), Origin::added);
    if (purpose_ == Purpose::training) {
        trained_.back().pace = std::max(1.0, pace_per_size * size);
    }
    return rows;
}

LowRank Parameters::take_pairs(const std::vector<std::string>& names, const Tensor& matrix) {
    LowRank pairs{.scale = lora_scale_.value_or(1)};
    for (const std::string& name : names) {
        if (contains(down_name(name))) {
            pairs.downs.push_back(take({down_name(name)}, matrix.scalar_type(), Origin::added));
            pairs.ups.push_back(take({up_name(name)}, matrix.scalar_type(), Origin::added));
        } else {
            pairs.ups.push_back(matrix.new_empty({matrix.size(0) / std::ssize(names), 0}));
        }
    }
    return pairs;
}

Tensor Parameters::take(const std::vector<std::string>& names, at::ScalarType type, Origin origin) {
    std::vector<Tensor> pieces;
    for (const std::string& name : names) {
        pieces.push_back(untaken_.at(name).to(device_of(backend_)));
        untaken_.erase(name);
    }
    const Tensor master = pieces.size() == 1 ? pieces.front() : at::cat(pieces);
    Tensor value = master.to(type).detach();
    if (purpose_ == Purpose::training && (origin == Origin::added || !lora_scale_)) {
        value.set_requires_grad(true);
        trained_.push_back({.names = names, .value = value, .master = master});
    }
    return value;
}

Weights unstack(const std::vector<Parameter>& parameters, const std::function<Tensor(const Parameter&)>& tensor_of) {
    Weights weights;
    for (const Parameter& parameter : parameters) {
        const std::vector<Tensor> pieces = tensor_of(parameter).chunk(std::ssize(parameter.names));
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            weights[parameter.names[index]] = pieces[index];
        }
    }
    return weights;
}

} // namespace verbena
