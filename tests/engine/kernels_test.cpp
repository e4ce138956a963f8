// The CPU's own loops, against LibTorch's operators.

#include "nn/dropout.h"
#include "nn/norm.h"
#include "tiny_models.h"

#include <ATen/Context.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/rms_norm.h>

namespace verbena {

TEST(DropOut, DropsItsShareIndependentlyAndKeepsTheMean) {
    at::manual_seed(1);
    const Tensor ones = at::ones({1000, 515});
    const Tensor dropped = drop_out(ones, 0.1).eq(0).to(at::kFloat);
    const auto mean = [](const Tensor& tensor) { return tensor.mean().item<double>(); };
    EXPECT_NEAR(mean(dropped), 0.1, 0.002);
    EXPECT_NEAR(mean(drop_out(ones, 0.1)), 1, 0.002);

    EXPECT_NEAR(mean(dropped.mul(dropped.roll(1, 0))), 0.01, 0.001) << "with the row above";
    EXPECT_NEAR(mean(dropped.mul(dropped.roll(1, 1))), 0.01, 0.001) << "with its neighbour";
    EXPECT_NEAR(mean(dropped.mul(drop_out(ones, 0.1).eq(0))), 0.01, 0.001) << "with the next mask";
}

TEST(DropOut, MasksTheGradientAsItMaskedTheValues) {
    for (const at::ScalarType type : {at::kFloat, at::kBFloat16}) {
        const Tensor ones = at::ones({300, 259}, type).requires_grad_();
        const Tensor kept = drop_out(ones, 0.3);
        kept.sum().backward();
        EXPECT_TRUE(ones.grad().equal(kept));
        EXPECT_NEAR(kept.max().item<double>(), 1 / 0.7, 0.005);
    }
}

TEST(RmsNorm, EqualsLibTorchsWithItsGradients) {
    const Tensor rows = at::randn({500, 131}).mul(40).requires_grad_();
    const Tensor weight = at::randn({131}).requires_grad_();
    const Tensor direction = at::randn({500, 131});
    const auto differentiate = [&](const Tensor& normalised) {
        normalised.mul(direction).sum().backward();
        return std::vector{normalised.detach(), std::exchange(rows.mutable_grad(), {}),
                           std::exchange(weight.mutable_grad(), {})};
    };

    const std::vector<Tensor> expected = differentiate(at::rms_norm(rows, {131}, weight, 1e-6));
    for (const auto& [type, share] : {std::pair(at::kFloat, 1e-5), std::pair(at::kBFloat16, 1e-2)}) {
        const std::vector<Tensor> actual = differentiate(rms_norm(rows, weight, 1e-6, type));
        for (std::size_t index = 0; index < expected.size(); ++index) {
            EXPECT_TRUE(is_close(actual[index], expected[index], share)) << type << ' ' << index;
        }
    }
}

} // namespace verbena
