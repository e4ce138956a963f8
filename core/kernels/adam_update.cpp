#include "kernels/adam_update.h"

#include "kernels/registers.h"

#include <cmath>

namespace verbena {
namespace {

constexpr std::int64_t elements_per_stretch = 4096;

std::int64_t stretches_in(const Tensor& tensor) {
    return round_up(tensor.numel(), elements_per_stretch) / elements_per_stretch;
}

} // namespace

double sum_of_squares(const Tensor& values) {
    const Tensor sums = values.new_empty({stretches_in(values)}, at::kFloat);
    with_element_type(values, [&]<typename Element>(Element) {
        vectorised_for(sums.numel(), elements_per_stretch,
                       [&, all = data_of<Element>(values)](std::int64_t stretch, auto lanes) {
                           const std::int64_t end = std::min(values.numel(), (stretch + 1) * elements_per_stretch);
                           std::int64_t at = stretch * elements_per_stretch;
                           Register<lanes()> squares{};
                           for (; at + lanes <= end; at += lanes) {
                               squares += load<lanes()>(all + at) * load<lanes()>(all + at);
                           }
                           float sum = fold<lanes()>(squares, std::plus());
                           for (; at < end; ++at) {
                               sum += widen(all[at]) * widen(all[at]);
                           }
                           data_of<float>(sums)[stretch] = sum;
                       });
    });
    return sums.sum(at::kDouble).item<double>();
}

void adam_update(const AdamTensors& tensors, const AdamStep& step, double gradient_scale) {
    const auto single = [](double number) { return static_cast<float>(number); };
    const float scale = single(gradient_scale);
    const float mean_gain = single(1 - step.mean_decay);
    const float variance_gain = single(1 - step.variance_decay);
    const float kept = single(1 - step.learning_rate * step.weight_decay);
    const float stride = single(step.learning_rate / (1 - std::pow(step.mean_decay, step.number)));
    const float variance_scale = single(1 / (1 - std::pow(step.variance_decay, step.number)));
    const float epsilon = single(step.epsilon);

    with_element_type(tensors.value, [&]<typename Element>(Element) {
        vectorised_for(stretches_in(tensors.value), elements_per_stretch, [&](std::int64_t stretch) {
            const std::int64_t first = stretch * elements_per_stretch;
            const Element* gradients = data_of<Element>(tensors.gradient) + first;
            Element* values = data_of<Element>(tensors.value) + first;
            float* masters = data_of<float>(tensors.master) + first;
            float* means = data_of<float>(tensors.mean) + first;
            float* variances = data_of<float>(tensors.variance) + first;
            for_each_in_row(0, std::min(elements_per_stretch, tensors.value.numel() - first), [=](std::int64_t at) {
                const float gradient = widen(gradients[at]) * scale;
                const float mean = means[at] + mean_gain * (gradient - means[at]);
                const float variance = variances[at] + variance_gain * (gradient * gradient - variances[at]);
                const float weight =
                    masters[at] * kept - stride * mean / (std::sqrt(variance * variance_scale) + epsilon);
                means[at] = mean;
                variances[at] = variance;
                masters[at] = weight;
                values[at] = narrow<Element>(weight);
            });
        });
    });
}

} // namespace verbena
