#include "base/json.h"
#include "base/parallel.h"
#include "support/support.h"
#include "tokenizers/tokenizer.h"

#include <algorithm>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

/// The folders and their `expected.json` come from tests/oracles/tiny_tokenizers.py.
class TokenizerLayout : public testing::TestWithParam<const char*> {
protected:
    static fs::path folder() { return test_data("tokenizers") / GetParam(); }

    static void expect_transformers_results(const Tokenizer& tokenizer) {
        const Json expected = read_json(folder() / "expected.json");
        EXPECT_EQ(tokenizer.size(), expected.at("size").get<std::size_t>());
        ASSERT_FALSE(expected.at("cases").empty());
        for (const Json& each : expected.at("cases")) {
            const std::string text = each.at("text");
            const auto ids = each.at("ids").get<Tokens>();
            EXPECT_EQ(tokenizer.encode(text), ids) << text;
            EXPECT_THAT(tokenizer.pieces(text), testing::Pointwise(testing::Truly([](const auto& pair) {
                                                                       return std::get<0>(pair).id == std::get<1>(pair);
                                                                   }),
                                                                   ids));
            EXPECT_EQ(tokenizer.decode(ids), each.at("decoded").get<std::string>());
        }
    }
};

TEST_P(TokenizerLayout, AgreesWithTransformers) {
    expect_transformers_results(*load_tokenizer(folder()));
}

TEST_P(TokenizerLayout, AgreesAfterSaving) {
    const TemporaryFolder saved;
    load_tokenizer(folder())->save(saved.path());
    expect_transformers_results(*load_tokenizer(saved.path()));
}

TEST_P(TokenizerLayout, EndsWithItsEndToken) {
    const auto tokenizer = load_tokenizer(folder());
    EXPECT_EQ(tokenizer->encode("the city").back(), tokenizer->end_token());
    EXPECT_THAT(tokenizer->pieces("").back().text, testing::AnyOf("</s>", "[SEP]"));
}

TEST_P(TokenizerLayout, KnowsWelshIfItTranslates) {
    const Json expected = read_json(folder() / "expected.json");
    const auto tokenizer = load_tokenizer(folder());
    EXPECT_EQ(tokenizer->language_token("cy"), expected.value("welsh", std::optional<TokenId>()));
    EXPECT_EQ(tokenizer->languages().empty(), !expected.contains("welsh"));
}

TEST_P(TokenizerLayout, SurvivesBytesThatAreNotUtf8) {
    const auto tokenizer = load_tokenizer(folder());
    EXPECT_THAT(tokenizer->decode(tokenizer->encode("\x80 a\xD0 \x80\x80  \xE2\x96 the")), testing::Not(""));
}

INSTANTIATE_TEST_SUITE_P(All, TokenizerLayout,
                         testing::Values("spiece", "spiece-added", "json-added", "mt5", "fred", "nllb", "nllb-spiece",
                                         "m2m100", "bert", "bert-uncased", "roberta", "xlm-roberta"));

TEST(Tokenizer, KnowsItsMarkers) {
    for (const char* name : {"spiece", "spiece-added", "json-added", "mt5"}) {
        const auto tokenizer = load_tokenizer(test_data("tokenizers") / name);
        const std::vector<Piece> pieces = tokenizer->pieces("is <extra_id_2> is");
        EXPECT_EQ(std::ranges::count(pieces, true, &Piece::is_marker), 2);
        EXPECT_THAT(pieces.at(1).text, testing::EndsWith("<extra_id_2>"));
        EXPECT_TRUE(tokenizer->has_token("<extra_id_2>"));
        EXPECT_FALSE(tokenizer->has_token("<LM>"));
    }
}

TEST(Tokenizer, ShowsWhatAnUnknownTokenSwallows) {
    EXPECT_THAT(load_tokenizer(test_data("tokenizers/spiece"))->pieces("Щи"),
                ElementsAre(FieldsAre("▁", testing::_, false, false), FieldsAre("Щи", 2, true, false),
                            FieldsAre("</s>", 1, false, true)));
}

TEST(Tokenizer, DecodesPastIdsThatItLacks) {
    const auto tokenizer = load_tokenizer(test_data("tokenizers/spiece"));
    Tokens tokens = tokenizer->encode("the city");
    tokens.insert(tokens.begin(), {0, -100, static_cast<TokenId>(tokenizer->size())});
    EXPECT_EQ(tokenizer->decode(tokens), "the city");
}

TEST(Tokenizer, ServesManyThreads) {
    const auto tokenizer = load_tokenizer(test_data("tokenizers/spiece"));
    parallel_for(2000, [&](std::size_t index) {
        const std::string text = "the year " + std::string(index % 50 + 1, '1');
        EXPECT_EQ(tokenizer->decode(tokenizer->encode(text)), text);
    });
}

TEST(ByteLevelTokenizer, ReadsFredsPrefixAsOneToken) {
    const auto tokenizer = load_tokenizer(test_data("tokenizers/fred"));
    EXPECT_TRUE(tokenizer->has_token("<LM>"));
    const std::vector<Piece> pieces = tokenizer->pieces("<LM>Альба");
    EXPECT_THAT(pieces.front(), FieldsAre("<LM>", 410, false, true));
    EXPECT_THAT(pieces.back(), FieldsAre("</s>", 2, false, true));
}

TEST(ByteLevelTokenizer, ShowsTextAndNotItsBytes) {
    std::string shown;
    for (const Piece& piece : load_tokenizer(test_data("tokenizers/fred"))->pieces("о в ŵ")) {
        shown += piece.text;
    }
    EXPECT_EQ(shown, "о▁в▁<0xC5><0xB5></s>");
}

TEST(ByteLevelTokenizer, DecodesHalfACharacterToValidText) {
    const auto tokenizer = load_tokenizer(test_data("tokenizers/fred"));
    EXPECT_EQ(tokenizer->decode(std::span<const TokenId>(tokenizer->encode("aŵ")).first(2)), "a\uFFFD");
}

TEST(ByteLevelTokenizer, PutsASpaceFirstIfItsConfigAsks) {
    const TemporaryFolder folder;
    fs::copy(test_data("tokenizers/roberta"), folder.path());
    write_file(folder / "tokenizer_config.json", R"({"add_prefix_space": true})");
    write_file(folder / "config.json", R"({"model_type": "roberta"})");
    EXPECT_THAT(load_tokenizer(folder.path())->pieces("is"),
                ElementsAre(FieldsAre("<s>", 0, false, true), FieldsAre("▁is", testing::_, false, false),
                            FieldsAre("</s>", 2, false, true)));
}

} // namespace
} // namespace verbena
