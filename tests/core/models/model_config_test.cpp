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

TEST(ModelConfig, SurvivesSaving) {
    const TemporaryFolder folder;
    for (const char* name : {"t5-tied", "t5-gated", "mt5"}) {
        for (const Activation activation : {Activation::relu, Activation::gelu_tanh}) {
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
