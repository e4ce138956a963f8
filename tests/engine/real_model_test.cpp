#include "base/platform.h"
#include "engine/packing.h"
#include "models/hub.h"
#include "tiny_models.h"

namespace verbena {

TEST(RealModel, FlanT5SmallGivesTransformersLogits) {
    if (!environment("VERBENA_TEST_HUB")) {
        GTEST_SKIP() << "Set VERBENA_TEST_HUB=1 to download google/flan-t5-small.";
    }
    const TemporaryFolder cache;
    const ScopedVariable home("HF_HOME", cache.path());
    const fs::path folder = fetch_model("google/flan-t5-small", ModelFiles::all, {});
    const ModelConfig config = read_model_config(folder);
    Parameters parameters(load_weights(folder, config), {}, Purpose::inference);
    const Transformer model(config, parameters);

    const Json expected = read_json(test_data("flan-t5-small.json"));
    const std::unique_ptr<Tokenizer> tokenizer = load_tokenizer(folder);
    std::vector<Example> examples;
    for (const auto& [source, target] : expected.at("pairs").get<std::vector<std::pair<std::string, std::string>>>()) {
        examples.push_back({.source = tokenizer->encode(source), .target = tokenizer->encode(target)});
    }
    const PackedExamples packed = pack(examples, model);
    const Tensor logits = model.logits(packed.sources, packed.prefixes);

    const auto floats = [&](const char* key) { return at::tensor(expected.at(key).get<std::vector<float>>()); };
    const auto [best_logits, best_tokens] = logits.topk(3);
    EXPECT_TRUE(best_tokens.flatten().to(at::kFloat).equal(floats("best_tokens")));
    EXPECT_TRUE(is_close(best_logits.flatten(), floats("best_logits"), 1e-4));
    EXPECT_TRUE(is_close(logits.mean(1), floats("mean_logits"), 1e-4));
}

} // namespace verbena
