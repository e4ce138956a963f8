#include "nn/linear.h"

#include "kernels/dropout.h"

#include <ATen/Context.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/block_diag.h>
#include <ATen/ops/cat.h>

namespace verbena {
namespace {

/// LibTorch's oneDNN has no headers; it is reached through its registered operators.
Tensor call_operator(const c10::OperatorHandle& handle, std::vector<c10::IValue> arguments) {
    handle.callBoxed(arguments);
    return arguments.front().toTensor();
}

} // namespace

Linear Linear::packed(const Tensor& weight, const Tensor& bias) {
    const bool is_supported = weight.scalar_type() == at::kFloat || has_fast_bf16(Backend::Processor::cpu);
    if (!at::hasMKLDNN() || !is_supported) {
        return Linear(weight, bias);
    }
    static const auto reorder = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_reorder_linear_weight", "");
    constexpr std::int64_t typical_rows = 128;
    return Linear(call_operator(reorder, {weight, typical_rows}), bias);
}

Tensor Linear::operator()(const Tensor& rows, const Pass& pass) const {
    if (pairs_.downs.empty()) {
        return product(rows);
    }
    std::vector<Tensor> narrowed;
    narrowed.reserve(pairs_.downs.size());
    for (const Tensor& down : pairs_.downs) {
        narrowed.push_back(drop_out(rows, pass.adapter_dropout).mm(down.t()));
    }
    return product(rows).addmm_(at::cat(narrowed, 1), at::block_diag(pairs_.ups).t(), 1, pairs_.scale);
}

Tensor Linear::product(const Tensor& rows) const {
    if (quantised_) {
        return (*quantised_)(rows);
    }
    if (!weight_.is_mkldnn()) {
        return bias_.defined() ? bias_.addmm(rows, weight_.t()) : rows.mm(weight_.t());
    }
    static const auto linear = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
    const c10::IValue bias = bias_.defined() ? c10::IValue(bias_) : c10::IValue();
    return call_operator(linear, {rows, weight_, bias, "none", c10::List<std::optional<at::Scalar>>(), ""});
}

} // namespace verbena
