#include "base/hash.h"
#include "base/json.h"
#include "support/support.h"
#include "text/lines.h"
#include "tokenizers/extend_tokenizer.h"
#include "tokenizers/lost_characters.h"

namespace verbena {
namespace {

class InternoTexts : public testing::Test {
protected:
    void SetUp() override {
        if (!real_data()) {
            GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
        }
        folder = *real_data() / "data/interno";
        for (const std::string& line : read_lines(folder / "prompts/full-translated.jsonl")) {
            const Json sample = Json::parse(line);
            texts.push_back(sample.at("prompt"));
            texts.push_back(sample.at("completion"));
        }
    }

    fs::path folder;
    std::vector<std::string> texts;
};

TEST_F(InternoTexts, GetTransformersIdsFromFredT5) {
    const auto tokenizer = load_tokenizer(folder / "tokenizer");
    EXPECT_EQ(tokenizer->size(), 50365);
    Json ids;
    for (const std::string& text : texts) {
        ids.push_back(tokenizer->encode("<LM>" + text));
        EXPECT_EQ(tokenizer->decode(tokenizer->encode(text)), text);
    }
    // tests/oracles/real_tokenizers.py prints it.
    EXPECT_EQ(hex_digest(HashKind::sha256, {ids.dump()}),
              "3595d0d97d3491e561bee0cc5cca5192616efaef28adb71384b2ee90190dac25");
}

TEST_F(InternoTexts, TeachAnEnglishVocabularyRussian) {
    const auto tokenizer = extend_tokenizer(*load_tokenizer(test_data("tokenizers/spiece")), texts, {}).tokenizer;
    EXPECT_THAT(find_lost_characters(*tokenizer, texts).characters, testing::IsEmpty());
    EXPECT_EQ(tokenizer->decode(tokenizer->encode(texts.front())), texts.front());
    EXPECT_LE(tokenizer->encode("аэропорт находится в городе").size(), 8);
}

} // namespace
} // namespace verbena
