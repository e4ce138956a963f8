// LoRA against PEFT, and new tokens.

#include "engine/objective.h"
#include "engine/packing.h"
#include "engine/trainer.h"
#include "models/model_folder.h"
#include "nn/adapter.h"
#include "tiny_models.h"

#include <ATen/ops/zeros.h>

namespace verbena {
namespace {

Tensor logits_with(Weights weights, const fs::path& base) {
    Parameters parameters(std::move(weights), {}, Purpose::inference);
    const Transformer model(read_model_config(base), parameters);
    const PackedExamples packed = pack(expected_examples(base), model);
    return model.logits(packed.sources, packed.prefixes);
}

class PeftAdapter : public testing::TestWithParam<const char*> {
protected:
    static fs::path folder() { return test_data("adapters") / GetParam(); }
    static fs::path base() { return folder() / read_adapter_config(folder()).base_model; }
};

/// A copy of the adapter `plain` whose config has `changes`.
void copy_plain_adapter(const fs::path& folder, const Json& changes) {
    fs::copy(test_data("adapters/plain"), folder, fs::copy_options::overwrite_existing | fs::copy_options::recursive);
    Json config = read_json(folder / adapter_config_name);
    config.update(changes);
    write_json(folder / adapter_config_name, config);
}

INSTANTIATE_TEST_SUITE_P(All, PeftAdapter, testing::Values("plain", "rank-stabilised", "grown"));

TEST_P(PeftAdapter, GivesPeftsLogitsOnceMerged) {
    const Tensor logits = logits_with(load_merged(base(), read_model_config(base()), folder()), base());
    EXPECT_TRUE(is_close(logits, expected_tensor_in(folder(), "logits"), 1e-4));
}

TEST_P(PeftAdapter, GivesPeftsSmoothedLossAndGradientsUnmerged) {
    const ModelConfig config = read_model_config(base());
    for (const bool recomputes : {false, true}) {
        Adapter adapter = load_adapter(folder());
        adapter.weights.erase(head_name);
        adapter.weights.merge(load_weights(base(), config));
        Parameters parameters(adapter.weights, {}, Purpose::training, adapter.config.scale());
        const Transformer model(config, parameters);

        const Tensor loss =
            mean_loss(model, expected_examples(base()), {.pass = {.recomputes = recomputes}, .label_smoothing = 0.1});
        EXPECT_NEAR(loss.item<double>(), expected_tensor_in(folder(), "loss").item<double>(), 1e-4);
        const Weights gradients = gradients_of(parameters);
        EXPECT_EQ(gradients.size() + 2, map_safetensors(folder() / "expected.safetensors").tensors.size());
        for (const auto& [name, gradient] : gradients) {
            EXPECT_TRUE(is_close(gradient, expected_tensor_in(folder(), "gradient." + name), 1e-3)) << name;
        }
    }
}

TEST(Adapter, IsSavedAsPeftSavesIt) {
    const fs::path original = test_data("adapters/rank-stabilised");
    const TemporaryFolder saved;
    save_adapter(saved.path(), load_adapter(original));

    const MappedTensors theirs = map_adapter_weights(original);
    const MappedTensors ours = map_adapter_weights(saved.path());
    ASSERT_EQ(ours.tensors.size(), theirs.tensors.size());
    for (const auto& [key, stored] : theirs.tensors) {
        EXPECT_TRUE(to_tensor(ours.tensors.at(key)).equal(to_tensor(stored))) << key;
    }
    EXPECT_DOUBLE_EQ(read_adapter_config(saved.path()).scale(), 6 / std::sqrt(4));
}

TEST(Adapter, IsRefusedIfAnyWeightFitsNothing) {
    const fs::path base = test_data("models/t5-gated");
    const auto merging = [&base](const std::string& name, const Tensor& weight) {
        return [=] {
            Adapter adapter = load_adapter(test_data("adapters/plain"));
            adapter.weights[name] = weight;
            Weights weights = load_weights(base, read_model_config(base));
            merge_adapter(weights, adapter);
        };
    };
    EXPECT_THAT(merging("layers.0.q_proj.lora_A.weight", at::zeros({4, 16})),
                fails_with("layers.0.q_proj", "fits nothing"));
    EXPECT_THAT(merging("encoder.block.0.layer.0.SelfAttention.q.lora_B.weight", at::zeros({32, 4})),
                fails_with("SelfAttention.q"));
    EXPECT_THAT(merging(embedding_name, at::zeros({70, 16})), fails_with("shared.weight"));
}

TEST(Adapter, IsRefusedIfItIsAVariantThatComputesOtherwise) {
    for (const Json& changes : {Json{{"use_dora", true}}, Json{{"peft_type", "IA3"}},
                                Json{{"alpha_pattern", {{"q", 2}}}}, Json{{"init_lora_weights", "pissa"}}}) {
        const TemporaryFolder folder;
        copy_plain_adapter(folder.path(), changes);
        EXPECT_THAT([&] { load_adapter(folder.path()); }, fails_with(changes.begin().key()));
    }
}

TEST_P(TinyModel, StartsLoraAsTheBaseModel) {
    const Trainer trainer({.config = config(), .model_folder = folder()},
                          {.backend = backend(), .lora = AdapterConfig{.rank = 2, .alpha = 4, .targets = {"q", "wo"}}});
    EXPECT_NEAR(trainer.measure_loss(examples()), expected().at("loss").get<double>(), 1e-4);
    EXPECT_EQ(trainer.trained_parameter_count(),
              count_lora_parameters(config(), 2, std::vector<std::string>{"q", "wo"}));
}

TEST_P(TinyModel, LearnsNewTokensAndSavesThemInEveryForm) {
    const StartingPoint start{.config = config(),
                              .model_folder = folder(),
                              .new_tokens = {{.id = 63, .like = {7}}, {.id = 64, .like = {7}}, {.id = 65}}};
    const std::vector<Example> pairs{{.source = {63, 5, 1}, .target = {64, 65, 1}},
                                     {.source = {65, 9, 1}, .target = {63, 8, 1}}};
    const AdapterConfig lora{.rank = 8, .alpha = 16, .targets = {"q", "v", "o", "wo"}};
    for (const TrainerSettings& settings :
         {TrainerSettings{.backend = backend()}, TrainerSettings{.backend = backend(), .lora = lora},
          TrainerSettings{.backend = backend(), .lora = lora, .merges = true}}) {
        Trainer trainer(start, settings);
        for (int step = 0; step < 80; ++step) {
            trainer.step(pairs, 0.01);
        }
        const TemporaryFolder saved;
        trainer.save(saved.path());
        const bool is_adapter = settings.lora && !settings.merges;
        ASSERT_EQ(is_adapter_folder(saved.path()), is_adapter);

        const fs::path model = is_adapter ? folder() : saved.path();
        const auto adapter = is_adapter ? std::optional(saved.path()) : std::nullopt;
        const Trainer loaded({.config = read_model_config(model), .model_folder = model, .adapter_folder = adapter},
                             {.backend = backend()});
        EXPECT_EQ(loaded.config().vocabulary_size, 66);
        EXPECT_NEAR(loaded.measure_loss(examples()), trainer.measure_loss(examples()), 1e-3);
        for (const auto& [source, target] : pairs) {
            EXPECT_EQ(loaded.generator().generate(std::span(&source, 1), {}, {}).front().tokens,
                      Tokens(target.begin(), target.end() - 1));
        }
    }
}

} // namespace
} // namespace verbena
