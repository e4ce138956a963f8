#include "kernels/loss.h"

#include "kernels/registers.h"

#include <cmath>

namespace verbena {
namespace {

struct VocabularyRow;

template <std::int64_t Count, typename Element>
float replace_row(Element* logits, std::int64_t width, std::int64_t target, float weight, float smoothing) {
    float* row = scratch<VocabularyRow>(width);
    for_each_in_row(0, width, [=](std::int64_t at) { row[at] = widen(logits[at]); });
    const float spread = smoothing / static_cast<float>(width);
    std::fill(row + width, row + round_up(width, Count), 0.F);
    const float wanted =
        (1 - smoothing) * row[target] + spread * fold_row<Count>(row, round_up(width, Count), std::plus());
    const auto [highest, sum] = exponentiate<Count>(row, width);
    row[target] -= (1 - smoothing) * sum;
    for_each_in_row(0, width, [=, scale = weight / sum](std::int64_t at) {
        logits[at] = narrow<Element>(row[at] * scale - weight * spread);
    });
    return weight * (highest + std::log(sum) - wanted);
}

Tensor replace_on_cpu(const Tensor& logits, const Tensor& targets, double weight, double smoothing) {
    const std::int64_t width = logits.size(1);
    const Tensor losses = logits.new_empty({logits.size(0)}, at::kFloat);
    with_element_type(logits, [&]<typename Element>(Element) {
        vectorised_for(logits.size(0), width, [&](std::int64_t row, auto lanes) {
            data_of<float>(losses)[row] =
                replace_row<lanes()>(data_of<Element>(logits) + row * width, width, data_of<std::int64_t>(targets)[row],
                                     static_cast<float>(weight), static_cast<float>(smoothing));
        });
    });
    return losses.sum();
}

Tensor replace_in_chunks(const Tensor& logits, const Tensor& targets, double weight, double smoothing) {
    // Chunks bound the memory of the fp32 copy.
    const std::int64_t chunk_rows = std::max<std::int64_t>(1, (1 << 28) / logits.size(1));
    const std::vector<Tensor> chunks = logits.split(chunk_rows);
    const std::vector<Tensor> chunk_targets = targets.unsqueeze(1).split(chunk_rows);

    Tensor loss = logits.new_zeros({}, at::kFloat);
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        const Tensor probabilities = chunks[index].softmax(1, at::kFloat);
        const Tensor of_targets = probabilities.gather(1, chunk_targets[index]);
        loss.sub_(of_targets.clamp_min(std::numeric_limits<float>::min()).log_().sum(), weight);
        probabilities.scatter_(1, chunk_targets[index], of_targets.sub_(1 - smoothing));
        if (smoothing > 0) {
            // Log-probabilities differ as their logits do.
            const Tensor mean_logits = chunks[index].mean(1, /*keepdim=*/true, at::kFloat);
            loss.sub_(mean_logits.sub(chunks[index].gather(1, chunk_targets[index])).sum(), weight * smoothing);
            probabilities.sub_(smoothing / static_cast<double>(logits.size(1)));
        }
        chunks[index].copy_(probabilities.mul_(weight));
    }
    return loss;
}

} // namespace

Tensor replace_with_loss_gradient(const Tensor& logits, const Tensor& targets, double weight, double smoothing) {
    logits.slice(0, targets.size(0)).zero_();
    return (logits.is_cpu() ? replace_on_cpu : replace_in_chunks)(logits.slice(0, 0, targets.size(0)), targets, weight,
                                                                  smoothing);
}

} // namespace verbena
