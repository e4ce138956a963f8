#include "nn/loss.h"

#include <limits>

namespace verbena {

Tensor replace_with_loss_gradient(const Tensor& logits, const Tensor& targets, double weight, double smoothing) {
    // The fp32 copy of a chunk stays in a CPU's cache; on a GPU, chunks only bound its memory.
    const std::int64_t chunk_elements = logits.is_cpu() ? 1 << 18 : 1 << 28;
    const std::int64_t chunk_rows = std::max<std::int64_t>(2, chunk_elements / logits.size(1));
    const std::vector<Tensor> chunks = logits.slice(0, 0, targets.size(0)).split(chunk_rows);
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
    logits.slice(0, targets.size(0)).zero_();
    return loss;
}

} // namespace verbena
