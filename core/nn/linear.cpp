#include "nn/linear.h"

#include <ATen/Context.h>
#include <ATen/core/dispatch/Dispatcher.h>

namespace verbena {
namespace {

/// LibTorch's oneDNN has no headers; it is reached through its registered operators.
Tensor call_operator(const c10::OperatorHandle& handle, std::vector<c10::IValue> arguments) {
    handle.callBoxed(arguments);
    return arguments.front().toTensor();
}

} // namespace

Linear Linear::packed(const Tensor& weight) {
    const bool is_supported = weight.scalar_type() == at::kFloat || has_fast_bf16(Backend::Processor::cpu);
    if (!at::hasMKLDNN() || !is_supported) {
        return Linear(weight);
    }
    static const auto reorder = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_reorder_linear_weight", "");
    constexpr std::int64_t typical_rows = 128;
    return Linear(call_operator(reorder, {weight, typical_rows}));
}

Tensor Linear::operator()(const Tensor& rows) const {
    if (!weight_.is_mkldnn()) {
        return rows.mm(weight_.t());
    }
    static const auto product = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
    const c10::IValue no_bias;
    return call_operator(product, {rows, weight_, no_bias, "none", c10::List<std::optional<at::Scalar>>(), ""});
}

} // namespace verbena
