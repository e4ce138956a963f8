#include "support/support.h"
#include "tokenizers/tokenizer.h"

namespace verbena {
namespace {

const std::vector<std::string> few_texts{"RDF-to-text in Welsh: <extra_id_2> Alba <extra_id_4> Vela",
                                         "Mae dŵr yn Alba.", "Щёлково — город."};

TEST(LearnTokenizer, WritesItsTextsBack) {
    const auto tokenizer = learn_tokenizer(few_texts, 1000);
    for (const std::string text : {"Mae dŵr yn Alba.", "Щёлково — город.", "волк Maya"}) {
        EXPECT_EQ(tokenizer->decode(tokenizer->encode(text)), text);
    }
}

TEST(LearnTokenizer, KeepsWordsWholeAndMarkersLast) {
    const auto tokenizer = learn_tokenizer(few_texts, 1000);
    const auto last = static_cast<TokenId>(tokenizer->size() - 1);
    EXPECT_THAT(tokenizer->encode("Щёлково <extra_id_0> <extra_id_99>"),
                testing::ElementsAre(testing::Gt(2), last, last - 99, 1));
}

TEST(LearnTokenizer, LearnsNothingFromMarkers) {
    EXPECT_THAT(learn_tokenizer(few_texts, 1000)->encode("_"), testing::Contains(2));
}

TEST(LearnTokenizer, StaysWithinItsSize) {
    EXPECT_LE(learn_tokenizer(few_texts, 145)->size(), 145);
    EXPECT_THAT([] { learn_tokenizer(few_texts, 110); }, fails_with("110 pieces"));
}

TEST(LearnTokenizer, NeedsOnlyOneLetter) {
    const std::vector<std::string> texts{"<extra_id_0>", " ", "a"};
    EXPECT_EQ(learn_tokenizer(texts, 1000)->pieces("a").front().text, "▁a");
    EXPECT_THAT([&] { learn_tokenizer(std::span(texts).first(2), 1000); }, fails_with("no text"));
}

TEST(LearnTokenizer, IsQuietAndRepeatable) {
    const TemporaryFolder folder;
    testing::internal::CaptureStderr();
    const auto tokenizer = learn_tokenizer(few_texts, 150);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");

    tokenizer->save(folder / "first");
    learn_tokenizer(few_texts, 150)->save(folder / "second");
    EXPECT_EQ(read_file(folder / "first/tokenizer.json"), read_file(folder / "second/tokenizer.json"));
    EXPECT_EQ(load_tokenizer(folder / "first")->encode(few_texts[0]), tokenizer->encode(few_texts[0]));
}

} // namespace
} // namespace verbena
