#include "engine/adamw.h"
#include "engine/generator.h"
#include "engine/trainer.h"
#include "tiny_models.h"

#include <ATen/ops/ones.h>

namespace verbena {

TEST_P(TinyModel, LearnsItsExamplesByHeartInBothPrecisions) {
    for (const auto numbers : {Backend::Numbers::fp32, Backend::Numbers::bf16}) {
        const Backend used{.processor = backend().processor, .numbers = numbers};
        const std::vector<Example> pairs = examples();
        Trainer trainer({.config = config()}, {.backend = used, .seed = 1});
        constexpr int steps = 250;
        for (int step = 0; step < steps; ++step) {
            trainer.step(pairs, 0.02 * (steps - step) / steps);
        }
        EXPECT_THAT(trainer.take_losses(), testing::SizeIs(steps));

        const TemporaryFolder saved;
        trainer.save(saved.path());
        const Generator generator(saved.path(), {}, used);
        for (const auto& [source, target] : pairs) {
            const Tokens text = generator.generate(std::span(&source, 1), {.beams = 2}, {}).front().tokens;
            EXPECT_EQ(text, Tokens(target.begin(), target.end() - 1)) << name_of(numbers);
        }
    }
}

TEST(Trainer, DependsOnItsSeedAlone) {
    const fs::path folder = test_data("models/t5-gated");
    const std::vector<Example> batch{{.source = {5, 6, 7, 1}, .target = {8, 9, 1}}};
    const auto losses_with = [&](std::uint64_t seed) {
        Trainer trainer({.config = read_model_config(folder), .model_folder = folder}, {.dropout = 0.1, .seed = seed});
        for (int step = 0; step < 3; ++step) {
            trainer.step(batch, 1e-3);
        }
        return trainer.take_losses();
    };
    EXPECT_EQ(losses_with(1), losses_with(1));
    EXPECT_NE(losses_with(1), losses_with(2));
}

TEST(AdamW, FollowsItsFormulaWithClippedGradients) {
    Parameters parameters({{"w", at::ones({4})}}, {.numbers = Backend::Numbers::bf16}, Purpose::training);
    const Tensor value = parameters.take_matrix({"w"});
    AdamW optimiser(parameters.trained(), 0.5);

    double weight = 1;
    double mean = 0;
    double variance = 0;
    int steps = 0;
    // Four equal elements of 8 have the norm 16, and are clipped to 0.5; those of 0.125 are left alone.
    for (const auto& [gradient, clipped] : {std::pair(8.0, 0.5), std::pair(-0.125, -0.125)}) {
        value.mul(gradient).sum().backward();
        optimiser.step(0.1);
        ++steps;
        mean = 0.9 * mean + 0.1 * clipped;
        variance = 0.999 * variance + 0.001 * clipped * clipped;
        weight -= 0.1 * 0.5 * weight;
        weight -= 0.1 * mean / (1 - std::pow(0.9, steps)) / std::sqrt(variance / (1 - std::pow(0.999, steps)));
        EXPECT_NEAR(parameters.trained().front().master[0].item<double>(), weight, 1e-5);
        EXPECT_NEAR(value[0].item<double>(), weight, 1e-2);
    }
}

} // namespace verbena
