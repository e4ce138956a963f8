#include "kernels/dropout.h"

#include "kernels/cpu_loops.h"
#include "kernels/dropout_mask.h"

#include <ATen/ops/dropout.h>
#include <ATen/ops/empty_like.h>

namespace verbena {
namespace {

/// `values` under the mask, in `type`, added to the fp32 `base` if that is defined.
Tensor apply_mask(const Tensor& values, DropoutMask mask, at::ScalarType type, const Tensor& base = {}) {
    Tensor masked = at::empty_like(values, type);
    const std::int64_t width = values.size(-1);
    const float* bases = base.defined() ? data_of<float>(base) : nullptr;
    with_element_type(values, [&]<typename In>(In) {
        with_element_type(masked, [&]<typename Out>(Out) {
            vectorised_for(values.numel() / width, width,
                           [=, in = data_of<In>(values), out = data_of<Out>(masked)](std::int64_t row) {
                               if (bases == nullptr) {
                                   for_each_in_row(row, width, [=](std::int64_t at) {
                                       out[at] = narrow<Out>(widen(in[at]) * mask[at]);
                                   });
                               } else {
                                   for_each_in_row(row, width, [=](std::int64_t at) {
                                       out[at] = narrow<Out>(bases[at] + widen(in[at]) * mask[at]);
                                   });
                               }
                           });
        });
    });
    return masked;
}

struct CpuDropout : torch::autograd::Function<CpuDropout> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& values, double rate) {
        return apply_mask(values.contiguous(), draw_mask(*context, rate), values.scalar_type());
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        return {apply_mask(gradients[0].contiguous(), saved_mask(*context), gradients[0].scalar_type()), {}};
    }
};

struct CpuResidual : torch::autograd::Function<CpuResidual> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& stream, const Tensor& update,
                          double rate) {
        context->saved_data["type"] = update.scalar_type();
        return apply_mask(update.contiguous(), draw_mask(*context, rate), at::kFloat, stream.contiguous());
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        const at::ScalarType type = context->saved_data["type"].toScalarType();
        return {gradients[0], apply_mask(gradients[0].contiguous(), saved_mask(*context), type), {}};
    }
};

} // namespace

Tensor drop_out(const Tensor& values, double rate) {
    if (rate == 0) {
        return values;
    }
    return values.is_cpu() ? CpuDropout::apply(values, rate) : at::dropout(values, rate, /*train=*/true);
}

Tensor add_dropped_out(const Tensor& stream, const Tensor& update, double rate) {
    return stream.is_cpu() ? CpuResidual::apply(stream, update, rate) : stream.add(drop_out(update, rate));
}

} // namespace verbena
