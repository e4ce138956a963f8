#include "models/adapter_config.h"
#include "models/model_config.h"
#include "support/support.h"

namespace verbena {
namespace {

ModelConfig config_of(std::string_view json) {
    const TemporaryFolder folder;
    write_file(folder / "config.json", json);
    return read_model_config(folder.path());
}

TEST(ModelConfig, ReadsWhatTransformersSaves) {
    const ModelConfig expected{.vocabulary_size = 64,
                               .width = 16,
                               .heads = 2,
                               .head_width = 12,
                               .feed_forward_width = 24,
                               .encoder_layers = 2,
                               .decoder_layers = 3,
                               .position_buckets = 8,
                               .position_max_distance = 16,
                               .activation = Activation::gelu_tanh,
                               .is_gated = true,
                               .scales_decoder_output = false};
    EXPECT_EQ(read_model_config(test_data("models/t5-gated")), expected);
}

TEST(ModelConfig, KnowsWhichKeyScalesTheOutput) {
    const auto scales = [](std::string_view json) { return config_of(json).scales_decoder_output; };
    EXPECT_TRUE(scales(R"({"model_type": "t5"})"));
    EXPECT_FALSE(scales(R"({"model_type": "t5", "tie_word_embeddings": false})"));
    EXPECT_FALSE(scales(R"({"model_type": "t5", "tie_word_embeddings": true, "scale_decoder_outputs": false})"));
    EXPECT_TRUE(scales(R"({"model_type": "t5", "tie_word_embeddings": false, "scale_decoder_outputs": true})"));
    EXPECT_FALSE(scales(R"({"model_type": "mt5", "tie_word_embeddings": true})"));
}

TEST(ModelConfig, FillsInTransformersDefaults) {
    EXPECT_EQ(config_of(R"({"model_type": "t5", "num_layers": 4, "num_decoder_layers": null})").decoder_layers, 4);
    EXPECT_EQ(config_of("\xEF\xBB\xBF{\"model_type\": \"t5\",\r\n\"eos_token_id\": [5]}").end_token, 5);
    EXPECT_TRUE(config_of(R"({"model_type": "mt5"})").is_gated);
}

TEST(ModelConfig, CountsThePublishedModelsWeights) {
    EXPECT_NEAR(static_cast<double>(count_parameters(config_of(R"({"model_type": "t5"})"))), 60.5e6, 0.1e6);
    EXPECT_NEAR(static_cast<double>(count_parameters(config_of(R"({"model_type": "mt5"})"))), 300.2e6, 0.1e6);
}

TEST(ModelConfig, CountsLorasWeightsAsInternosPaperDoes) {
    const auto counts = [](std::string_view json) {
        const ModelConfig config = config_of(json);
        const std::int64_t lora = count_lora_parameters(config, 16, std::vector<std::string>{"q", "v"});
        return std::pair(lora, lora + count_parameters(config));
    };
    // With the end-of-text token that its tokenizer adds to the published 50,364.
    EXPECT_THAT(counts(R"({"model_type": "t5", "vocab_size": 50365, "d_model": 1536, "d_ff": 4096, "num_heads": 24,
                           "num_layers": 24, "feed_forward_proj": "gated-gelu", "tie_word_embeddings": false})"),
                testing::Pair(7'077'888, 1'747'435'008));
    EXPECT_THAT(counts(R"({"model_type": "mt5", "d_model": 1024, "d_ff": 2816, "num_heads": 16, "num_layers": 24})"),
                testing::Pair(4'718'592, 1'234'299'904));
    EXPECT_THAT(counts(R"({"model_type": "mt5", "d_model": 2048, "d_ff": 5120, "num_heads": 32, "num_layers": 24})"),
                testing::Pair(9'437'184, 3'752'056'832));
}

TEST(ModelConfig, NamesTheProjectionsThatLoraCanAdapt) {
    EXPECT_THAT(
        [] { adapted_projections(config_of(R"({"model_type": "t5"})"), std::vector<std::string>{"q", "wi_0"}); },
        fails_with("wi_0", "k, o, q, v, wi, wo"));
}

TEST(ModelConfig, SurvivesSaving) {
    const TemporaryFolder folder;
    for (const char* name : {"t5-tied", "t5-gated", "mt5"}) {
        for (const Activation activation : {Activation::relu, Activation::gelu_tanh, Activation::gelu}) {
            ModelConfig config = read_model_config(test_data("models") / name);
            config.activation = activation;
            write_model_config(folder.path(), config, activation == Activation::relu);
            EXPECT_EQ(read_model_config(folder.path()), config) << name;
        }
    }
}

TEST(ModelConfig, NamesWhatItCannotUse) {
    const auto reading = [](std::string_view json) { return [=] { config_of(json); }; };
    EXPECT_THAT(reading(R"({"model_type": "umt5"})"), fails_with("umt5 family"));
    EXPECT_THAT(reading("{}"), fails_with("no model_type"));
    EXPECT_THAT(reading("[]"), fails_with("not a model's configuration"));
    EXPECT_THAT(reading(R"({"model_type": "t5", "feed_forward_proj": "gated-silu"})"), fails_with("silu"));
    EXPECT_THAT(reading(R"({"model_type": "t5", "d_model": -1})"), fails_with("d_model to -1"));
    EXPECT_THAT(reading(R"({"model_type": "t5", "eos_token_id": 40000})"), fails_with("eos_token_id"));
    EXPECT_THAT(reading(R"({"model_type": "t5", "relative_attention_num_buckets": 2})"), fails_with("buckets to 2"));
    EXPECT_THAT([] { read_model_config(test_data("models")); }, fails_with("no config.json"));
}

} // namespace
} // namespace verbena
