#include "engine/objective.h"

#include "engine/packing.h"
#include "kernels/loss.h"
#include "search/batches.h"

namespace verbena {

std::size_t count_target_tokens(std::span<const Example> examples) {
    std::size_t tokens = 0;
    for (const Example& example : examples) {
        tokens += example.target.size();
    }
    return tokens;
}

Tensor mean_loss(const Transformer& model, std::span<const Example> examples, const Objective& objective) {
    const std::size_t tokens_per_pass = tokens_in_a_pass(model.device().is_cpu());
    // oneDNN compiles its kernels anew for each number of rows, which takes a small model longer than running them.
    constexpr std::int64_t row_multiple = 32;
    std::vector<std::size_t> lengths;
    std::ranges::transform(examples, std::back_inserter(lengths), &Example::length);
    const std::size_t target_tokens = objective.batch_tokens.value_or(count_target_tokens(examples));

    const std::size_t most_in_pass = std::max<std::size_t>(1, examples.size() / objective.accumulation);
    Tensor total;
    for (const Batch& pass : plan_by_tokens(lengths, tokens_per_pass, most_in_pass)) {
        const PackedExamples packed = pack(members_of(pass, examples), model, row_multiple);
        const Tensor logits = model.logits(packed.sources, packed.prefixes, objective.pass);
        const Tensor gradient = logits.detach();
        const Tensor loss = replace_with_loss_gradient(gradient, packed.targets, 1 / static_cast<double>(target_tokens),
                                                       objective.label_smoothing);
        if (logits.requires_grad()) {
            logits.backward(gradient);
        }
        total = total.defined() ? total.add(loss) : loss;
    }
    return total;
}

} // namespace verbena
