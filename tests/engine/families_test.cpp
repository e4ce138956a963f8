// NLLB and FRED-T5 against Transformers, and BERT and RoBERTa against bert-score.

#include "engine/packing.h"
#include "tiny_models.h"
#include "whole_jobs.h"

namespace verbena {
namespace {

class OtherWriter : public testing::TestWithParam<std::string> {
protected:
    static fs::path folder() { return test_data("models") / GetParam(); }
};

class TinyEncoder : public OtherWriter {};

INSTANTIATE_TEST_SUITE_P(All, OtherWriter, testing::Values("nllb", "fred"));
INSTANTIATE_TEST_SUITE_P(All, TinyEncoder, testing::Values("bert", "roberta"));

TEST_P(OtherWriter, GivesTransformersLogits) {
    const ModelConfig config = read_model_config(folder());
    Parameters parameters(load_weights(folder(), config), {}, Purpose::inference);
    const Transformer model(config, parameters);
    const PackedExamples packed = pack(expected_examples(folder()), model);
    const Tensor expected = expected_tensor_in(folder(), "logits");
    EXPECT_TRUE(is_close(model.logits(packed.sources, packed.prefixes).narrow(1, 0, expected.size(1)), expected, 1e-4));
}

TEST_P(OtherWriter, GeneratesTransformersTexts) {
    const Json expected = read_json(folder() / "expected.json");
    const std::unique_ptr<Tokenizer> tokenizer = load_tokenizer(folder());
    std::vector<Sample> inputs;
    std::ranges::transform(expected.at("texts"), std::back_inserter(inputs),
                           [](const Json& text) { return Sample{.source = text}; });
    GenerationJob job{
        .model_folder = folder(),
        .decoding = {.repetition_penalty = 1.3, .max_new_tokens = expected.at("max_new_tokens").get<std::int64_t>()},
        .hardware = {.precision = Precision::fp32}};
    if (GetParam() == "nllb") {
        job.languages = {.source = "en", .target = "cy"};
    }

    for (const Json& generation : expected.at("generations")) {
        job.decoding.beams = generation.at("beams");
        const TemporaryFolder place;
        const RunFolder run = RunFolder::create(place.path(), job);
        write_samples(run.inputs(), inputs);
        ASSERT_EQ(status_after(run).failure.text(), "");
        const std::vector<GeneratedText> texts = read_generated(run.outputs());
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            EXPECT_EQ(texts.at(index).text, tokenizer->decode(generation.at("outputs").at(index).get<Tokens>()))
                << job.decoding.beams;
        }
    }
}

TEST(Nllb, RefusesALanguageThatItLacks) {
    const TemporaryFolder place;
    const RunFolder run =
        RunFolder::create(place.path(), GenerationJob{.model_folder = test_data("models/nllb"),
                                                      .languages = LanguagePair{.source = "en", .target = "br"}});
    write_samples(run.inputs(), std::vector<Sample>{{.source = "A town."}});
    EXPECT_THAT(status_after(run).failure.text(), testing::HasSubstr("Breton"));
}

TEST_P(TinyEncoder, GivesBertScoresScores) {
    const Json expected = read_json(folder() / "expected.json");
    const Json& pairs = expected.at("pairs");
    std::vector<Sample> inputs;
    // Enough for the embeddings of one stretch of pairs to be used again in the next.
    for (std::size_t index = 0; index < 1100; ++index) {
        const Json& pair = pairs.at(index % pairs.size());
        inputs.push_back({.source = pair.at("candidate"), .target = pair.at("reference")});
    }
    inputs.push_back({.source = " ", .target = inputs.front().target});

    const TemporaryFolder place;
    const RunFolder run = RunFolder::create(
        place.path(), SimilarityJob{.embedder = {.model_folder = folder(), .layer = expected.at("layer")},
                                    .hardware = {.precision = Precision::fp32}});
    write_samples(run.inputs(), inputs);
    const RunStatus status = status_after(run);
    ASSERT_EQ(status.failure.text(), "");
    EXPECT_THAT(status.notices.at(0).text(), testing::HasSubstr("at most 512 tokens"));

    const std::vector<Similarity> found = read_similarities(run.outputs());
    for (std::size_t index = 0; index + 1 < inputs.size(); ++index) {
        const Json& pair = pairs.at(index % pairs.size());
        ASSERT_NEAR(found.at(index).precision, pair.at("precision").get<double>(), 1e-5) << index;
        ASSERT_NEAR(found.at(index).recall, pair.at("recall").get<double>(), 1e-5) << index;
        ASSERT_NEAR(found.at(index).f1, pair.at("f1").get<double>(), 1e-5) << index;
    }
    EXPECT_EQ(found.back().f1, 0);
}

} // namespace
} // namespace verbena
