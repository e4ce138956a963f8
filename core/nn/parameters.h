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
};

/// Each weight can be taken once, so that it is never in memory twice.
class Parameters {
public:
    Parameters(Weights weights, Backend backend, Purpose purpose)
        : untaken_(std::move(weights)), backend_(backend), purpose_(purpose) {}

    Backend backend() const { return backend_; }
    bool contains(const std::string& name) const { return untaken_.contains(name); }

    /// Stays in fp32 on any backend.
    Tensor take_exact(const std::string& name) { return take({name}, at::kFloat); }

    /// The named matrices stacked, so that one product does the work of several.
    Tensor take_matrix(const std::vector<std::string>& names) { return take(names, product_type(backend_)); }

    Linear take_linear(const std::vector<std::string>& names) { return as_linear(take_matrix(names)); }
    Linear as_linear(const Tensor& matrix) const;

    /// Empty for inference.
    const std::vector<Parameter>& trained() const { return trained_; }

private:
    Tensor take(const std::vector<std::string>& names, at::ScalarType type);

    Weights untaken_;
    Backend backend_;
    Purpose purpose_;
    std::vector<Parameter> trained_;
};

/// One of each parameter's tensors, such as its master, cut up again under the checkpoint's names.
Weights unstack(const std::vector<Parameter>& parameters, const std::function<Tensor(const Parameter&)>& tensor_of);

} // namespace verbena
