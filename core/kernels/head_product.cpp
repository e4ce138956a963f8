#include "kernels/head_product.h"

#include "kernels/cpu_loops.h"

#include <ATen/ops/mm.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/custom_function.h>

#include <numeric>

namespace verbena {
namespace {

/// oneDNN is quickest on blocks that stay in the cache, and compiles its kernels anew for each size.
constexpr std::int64_t tokens_per_block = 1024;

/// The sum of each column's absolute values.
std::vector<float> weigh_columns(const Tensor& gradient) {
    const std::int64_t width = gradient.size(1);
    const std::int64_t rows = gradient.size(0);
    std::vector<float> masses(static_cast<std::size_t>(width));
    constexpr std::int64_t band = 4 * tokens_per_block;
    with_element_type(gradient, [&]<typename Element>(Element) {
        vectorised_for(round_up(width, band) / band, band * rows, [&](std::int64_t index) {
            const std::int64_t first = index * band;
            for (std::int64_t row = 0; row < rows; ++row) {
                for_each_in_row(0, std::min(band, width - first),
                                [in = data_of<Element>(gradient) + row * gradient.stride(0) + first,
                                 out = masses.data() + first](std::int64_t at) { out[at] += std::abs(widen(in[at])); });
            }
        });
    });
    return masses;
}

/// In order, and whole blocks of them. Empty if too few could be left out to be worth it.
std::vector<std::int64_t> columns_that_matter(const Tensor& gradient) {
    constexpr double rounding_of_bf16 = 0x1p-8;
    const std::vector<float> masses = weigh_columns(gradient);
    const auto mass_of = [&masses](std::int64_t column) { return masses[static_cast<std::size_t>(column)]; };
    double spare = rounding_of_bf16 * std::reduce(masses.begin(), masses.end(), 0.0);
    if (!std::isfinite(spare)) {
        return {};
    }
    std::vector<std::int64_t> columns(masses.size());
    std::iota(columns.begin(), columns.end(), 0);

    // A bisection over numbers of blocks. The columns from `enough` on are the lightest, and have been paid for.
    std::int64_t too_few = 0;
    std::int64_t enough = std::ssize(columns);
    while (enough - too_few > tokens_per_block) {
        const std::int64_t middle = round_up((too_few + enough - tokens_per_block) / 2 + 1, tokens_per_block);
        const auto cut = columns.begin() + middle;
        const auto end = columns.begin() + enough;
        std::ranges::nth_element(columns.begin() + too_few, cut, end, std::greater(), mass_of);
        if (const double lost = std::transform_reduce(cut, end, 0.0, std::plus(), mass_of); lost <= spare) {
            spare -= lost;
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    columns.resize(4 * enough > 3 * std::ssize(columns) ? 0 : static_cast<std::size_t>(enough));
    std::ranges::sort(columns);
    return columns;
}

Tensor take_columns(const Tensor& matrix, std::span<const std::int64_t> columns) {
    Tensor taken = matrix.new_empty({matrix.size(0), std::ssize(columns)});
    with_element_type(matrix, [&]<typename Element>(Element) {
        vectorised_for(matrix.size(0), std::ssize(columns), [&](std::int64_t row) {
            std::ranges::transform(
                columns, data_of<Element>(taken) + row * taken.stride(0),
                [in = data_of<Element>(matrix) + row * matrix.stride(0)](std::int64_t at) { return in[at]; });
        });
    });
    return taken;
}

struct HeadGradients {
    Tensor of_rows;
    Tensor of_weight;
};

HeadGradients differentiate_head(const Tensor& gradient, const Tensor& rows, const Tensor& weight, bool is_exact) {
    const bool may_thin = !is_exact && gradient.size(1) > 4 * tokens_per_block;
    const std::vector<std::int64_t> columns = may_thin ? columns_that_matter(gradient) : std::vector<std::int64_t>();
    if (columns.empty()) {
        return {.of_rows = gradient.mm(weight), .of_weight = weight.requires_grad() ? gradient.t().mm(rows) : Tensor()};
    }
    const Tensor thin = take_columns(gradient, columns);
    const Tensor tokens = index_tensor(columns, at::kCPU);
    return {.of_rows = thin.mm(weight.index_select(0, tokens)),
            .of_weight =
                weight.requires_grad() ? at::zeros_like(weight).index_copy_(0, tokens, thin.t().mm(rows)) : Tensor()};
}

struct HeadProduct : torch::autograd::Function<HeadProduct> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& rows, const Tensor& weight,
                          const std::optional<Tensor>& more, bool is_exact) {
        std::vector<Tensor> blocks = weight.split(tokens_per_block);
        if (more) {
            blocks.push_back(*more);
        }
        Tensor logits = rows.new_empty({rows.size(0), weight.size(0) + (more ? more->size(0) : 0)});
        for (std::int64_t first = 0; const Tensor& block : blocks) {
            Tensor columns = logits.narrow(1, std::exchange(first, first + block.size(0)), block.size(0));
            at::mm_out(columns, rows, block.t());
        }
        context->save_for_backward({rows, weight, more.value_or(Tensor())});
        context->saved_data["is_exact"] = is_exact;
        return logits;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, std::vector<Tensor> gradients) {
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Tensor gradient = gradients[0].contiguous();
        const bool is_exact = context->saved_data["is_exact"].toBool();
        const std::int64_t first_more = saved[1].size(0);
        const auto [of_rows, of_weight] =
            differentiate_head(gradient.slice(1, 0, first_more), saved[0], saved[1], is_exact);
        if (!saved[2].defined()) {
            return {of_rows, of_weight, {}, {}};
        }
        const HeadGradients more = differentiate_head(gradient.slice(1, first_more), saved[0], saved[2], is_exact);
        return {of_rows.add_(more.of_rows), of_weight, more.of_weight, {}};
    }
};

} // namespace

Tensor multiply_by_head(const Tensor& rows, const Tensor& weight, const std::optional<Tensor>& more, bool is_exact) {
    return HeadProduct::apply(rows, weight, more, is_exact);
}

} // namespace verbena
