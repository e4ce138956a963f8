// The engine against Transformers, and its fast paths against its plain ones.

#include "engine/generator.h"
#include "engine/objective.h"
#include "engine/packing.h"
#include "nn/beam_decoder.h"
#include "tiny_models.h"

#include <ATen/Context.h>
#include <ATen/core/grad_mode.h>

#include <set>

namespace verbena {

TEST_P(TinyModel, GivesTransformersLogits) {
    for (const Purpose purpose : {Purpose::training, Purpose::inference}) {
        Parameters parameters(load_weights(folder(), config()), backend(), purpose);
        const Transformer model(config(), parameters);
        const PackedExamples packed = pack(examples(), model);
        EXPECT_TRUE(is_close(model.logits(packed.sources, packed.prefixes), expected_tensor("logits"), 1e-4));
    }
}

TEST_P(TinyModel, GivesTransformersLossAndGradients) {
    Parameters parameters(load_weights(folder(), config()), backend(), Purpose::training);
    const Transformer model(config(), parameters);
    EXPECT_NEAR(mean_loss(model, examples()).item<double>(), expected().at("loss").get<double>(), 1e-4);

    const Weights gradients = gradients_of(parameters);
    EXPECT_EQ(gradients.size(), load_weights(folder(), config()).size());
    for (const auto& [name, gradient] : gradients) {
        EXPECT_TRUE(is_close(gradient, expected_tensor("gradient." + name), 1e-3)) << name;
    }
}

TEST_P(TinyModel, GivesTheSameGradientsInSeveralPasses) {
    std::vector<Example> many;
    for (int copy = 0; copy < 80; ++copy) {
        std::ranges::copy(examples(), std::back_inserter(many));
    }
    Parameters parameters(load_weights(folder(), config()), backend(), Purpose::training);
    const Transformer model(config(), parameters);
    EXPECT_NEAR(mean_loss(model, many).item<double>(), expected().at("loss").get<double>(), 1e-4);
    const Tensor gradient = gradients_of(parameters).at(embedding_name);
    EXPECT_TRUE(is_close(gradient, expected_tensor("gradient.shared.weight"), 1e-3));
}

TEST_P(TinyModel, GivesTheSameGradientsWhenAccumulating) {
    Parameters parameters(load_weights(folder(), config()), backend(), Purpose::training);
    const Transformer model(config(), parameters);
    mean_loss(model, examples(), {.accumulation = 3});
    for (const auto& [name, gradient] : gradients_of(parameters)) {
        EXPECT_TRUE(is_close(gradient, expected_tensor("gradient." + name), 1e-3)) << name;
    }
}

TEST_P(TinyModel, GivesTheSameGradientsWhenRecomputingUnderDropout) {
    const auto gradients_when = [](bool recomputes) {
        Parameters parameters(load_weights(folder(), config()), backend(), Purpose::training);
        const Transformer model(config(), parameters);
        at::manual_seed(1);
        mean_loss(model, examples(), {.pass = {.dropout = 0.2, .recomputes = recomputes}, .accumulation = 2});
        return gradients_of(parameters);
    };
    const Weights kept = gradients_when(false);
    for (const auto& [name, gradient] : gradients_when(true)) {
        EXPECT_TRUE(is_close(gradient, kept.at(name), 1e-4)) << name;
    }
}

TEST_P(TinyModel, StaysNearTransformersInBf16) {
    Parameters parameters(load_weights(folder(), config()),
                          {.processor = backend().processor, .numbers = Backend::Numbers::bf16}, Purpose::training);
    const Transformer model(config(), parameters);
    const auto loss = expected().at("loss").get<double>();
    EXPECT_NEAR(mean_loss(model, examples()).item<double>(), loss, 0.01 * loss);

    for (const auto& [name, gradient] : gradients_of(parameters)) {
        const Tensor wanted = expected_tensor("gradient." + name);
        EXPECT_LT(gradient.cpu().sub(wanted).norm().div(wanted.norm()).item<double>(), 0.3) << name;
    }
}

TEST_P(TinyModel, GivesTheFullPassOneStepAtATime) {
    Parameters parameters(load_weights(folder(), config()), backend(), Purpose::inference);
    const Transformer model(config(), parameters);
    // Long enough for the cache to grow, and for distances to pass the last bucket.
    Example example{.source = examples().front().source, .target = Tokens(70)};
    std::ranges::generate(example.target, [step = 0]() mutable { return 3 + step++ * 7 % 60; });
    const PackedExamples packed = pack(std::span(&example, 1), model);
    const Tensor whole = model.logits(packed.sources, packed.prefixes);

    // The text hops between two beams, while the other beam writes nonsense.
    BeamDecoder decoder(model, packed.sources, 2);
    for (std::int64_t step = 0; step < whole.size(0); ++step) {
        const std::int64_t beam = step % 2;
        const Tensor tokens = index_tensor({5, 5}, model.device());
        tokens[beam] = packed.prefixes.tokens[step];
        const Tensor logits = model.embedding().logits(decoder.step(tokens, index_tensor({1, 0}, model.device())));
        ASSERT_TRUE(is_close(logits[beam], whole[step], 1e-4)) << step;
    }
}

TEST_P(TinyModel, GeneratesTransformersTextsInABatch) {
    const Generator generator(folder(), {}, backend());
    const Json json = expected();
    ASSERT_EQ(json.at("generations").size(), 4);
    for (const Json& generation : json.at("generations")) {
        const SearchSettings settings{.beams = generation.at("beams"),
                                      .repetition_penalty = generation.at("repetition_penalty"),
                                      .max_new_tokens = generation.at("max_new_tokens").get<std::size_t>()};
        std::vector<Tokens> texts;
        for (const Hypothesis& best : generator.generate(json.at("sources").get<std::vector<Tokens>>(), settings, {})) {
            texts.push_back(best.tokens);
            EXPECT_EQ(best.reached_limit, best.tokens.size() == settings.max_new_tokens);
        }
        EXPECT_EQ(Json(texts), generation.at("outputs")) << settings.beams << " beams, " << settings.repetition_penalty;
    }
}

TEST_P(TinyModel, StaysNearTransformersInInt8) {
    if (!backend().is_cpu() || !has_int8()) {
        GTEST_SKIP() << "int8 needs a CPU with AVX2.";
    }
    Parameters parameters(load_weights(folder(), config()), {.numbers = Backend::Numbers::int8}, Purpose::inference);
    const Transformer model(config(), parameters);
    const PackedExamples packed = pack(examples(), model);
    const Tensor wanted = expected_tensor("logits");
    EXPECT_LT(model.logits(packed.sources, packed.prefixes).sub(wanted).norm().div(wanted.norm()).item<double>(), 0.1);
}

TEST_P(TinyModel, GeneratesTheSameAcrossManyBatches) {
    const auto few = expected().at("sources").get<std::vector<Tokens>>();
    std::vector<Tokens> many;
    for (int copy = 0; copy < 100; ++copy) {
        std::ranges::copy(few, std::back_inserter(many));
    }
    const SearchSettings settings{.beams = 4, .max_new_tokens = 12};
    const bool offers_int8 = backend().is_cpu() && has_int8();
    for (const auto numbers :
         std::set{Backend::Numbers::fp32, offers_int8 ? Backend::Numbers::int8 : Backend::Numbers::fp32}) {
        const Generator generator(folder(), {}, {.processor = backend().processor, .numbers = numbers});
        std::uint64_t reported = 0;
        const auto texts =
            generator.generate(many, settings, {.on_progress = [&](const Progress& now) { reported = now.done; }});
        EXPECT_EQ(reported, many.size());
        for (std::size_t source = 0; source < few.size(); ++source) {
            const Tokens alone = generator.generate(std::span(few).subspan(source, 1), settings, {}).front().tokens;
            for (std::size_t index = source; index < many.size(); index += few.size()) {
                ASSERT_EQ(texts[index].tokens, alone) << index;
            }
        }
    }
}

TEST_P(TinyModel, LoadsAsItWasSaved) {
    const TemporaryFolder saved;
    const Weights weights = load_weights(folder(), config());
    save_weights(saved.path(), config(), weights);

    EXPECT_EQ(read_model_config(saved.path()), config());
    const Weights loaded = load_weights(saved.path(), config());
    ASSERT_EQ(loaded.size(), weights.size());
    for (const auto& [name, weight] : weights) {
        EXPECT_TRUE(loaded.at(name).equal(weight)) << name;
    }
}

TEST(LoadWeights, NamesWhatDoesNotFitTheConfig) {
    const fs::path folder = test_data("models/t5-tied");
    ModelConfig deeper = read_model_config(folder);
    ++deeper.encoder_layers;
    EXPECT_THAT([&] { load_weights(folder, deeper); }, fails_with("lacks", "encoder.block.2"));
    ModelConfig wider = read_model_config(folder);
    wider.width = 32;
    EXPECT_THAT([&] { load_weights(folder, wider); }, fails_with("shared.weight", "64×16", "64×32"));
}

} // namespace verbena
