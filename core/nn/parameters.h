// Turns a checkpoint's weights into the tensors that a model computes with, and after training turns them back.
#pragma once

#include "nn/linear.h"
#include "nn/weights.h"

#include <vector>

namespace verbena {

enum class Purpose : std::uint8_t { training, inference };

/// A tensor that training changes.
struct Parameter {
    /// The checkpoint's weights that are stacked in it.
    std::vector<std::string> names;
    /// What the model computes with, and where the gradient arrives.
    Tensor value;
    /// In fp32, where small updates are not rounded away. It shares the value's memory if that is fp32 too.
    Tensor master;
    /// The learning rate is multiplied by this, and the weight decay divided.
    double pace = 1;
};

/// Each weight can be taken once, so that it is never in memory twice.
class Parameters {
public:
    /// With a `lora_scale`, `weights` hold LoRA's pairs, and only those and new rows are trained.
    Parameters(Weights weights, Backend backend, Purpose purpose, std::optional<double> lora_scale = std::nullopt)
        : untaken_(std::move(weights)), backend_(backend), purpose_(purpose), lora_scale_(lora_scale) {}

    Backend backend() const { return backend_; }
    Purpose purpose() const { return purpose_; }

    bool contains(const std::string& name) const { return untaken_.contains(name); }

    /// Stays in fp32 on any backend. Undefined if the model has no such weight.
    Tensor take_exact(const std::string& name);
    /// The named matrices stacked, so that one product does the work of several.
    Tensor take_matrix(const std::vector<std::string>& names);
    /// The same, with their biases and pairs.
    Linear take_linear(const std::vector<std::string>& names);
    Linear as_linear(const Tensor& matrix, const Tensor& bias = {}, LowRank pairs = {}) const;
    /// The rows that the embedding or the head has gained. Undefined if there are none.
    Tensor take_new_rows(std::string_view weight);

    /// Empty for inference.
    const std::vector<Parameter>& trained() const { return trained_; }

private:
    enum class Origin : std::uint8_t { model, added };

    Tensor take(const std::vector<std::string>& names, at::ScalarType type, Origin origin);
    LowRank take_pairs(const std::vector<std::string>& names, const Tensor& matrix);

    Weights untaken_;
    Backend backend_;
    Purpose purpose_;
    std::optional<double> lora_scale_;
    std::vector<Parameter> trained_;
};

/// One of each parameter's tensors, such as its master, cut up again under the checkpoint's names.
Weights unstack(const std::vector<Parameter>& parameters, const std::function<Tensor(const Parameter&)>& tensor_of);

} // namespace verbena
