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

TEST_P(TokenizerLayout, KnowsItsMarkers) {
    const std::vector<Piece> pieces = load_tokenizer(folder())->pieces("is <extra_id_2> is");
    EXPECT_EQ(std::ranges::count(pieces, true, &Piece::is_marker), 2);
    EXPECT_THAT(pieces.at(1).text, testing::EndsWith("<extra_id_2>"));
}

INSTANTIATE_TEST_SUITE_P(All, TokenizerLayout, testing::Values("spiece", "spiece-added", "json-added", "mt5"));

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

TEST(LoadTokenizer, NamesWhatIsWrong) {
    const TemporaryFolder folder;
    const auto load = [&] { load_tokenizer(folder.path()); };
    EXPECT_THAT(load, fails_with(folder.path(), "neither tokenizer.json nor spiece.model"));

    write_file(folder / "spiece.model", read_file(test_data("tokenizers/spiece/spiece.model")).substr(0, 20));
    EXPECT_THAT(load, fails_with(folder.path(), "cut short"));

    write_file(folder / "tokenizer.json", R"({"model": {"type": "BPE", "vocab": {"a": 0}}})");
    EXPECT_THAT(load, fails_with("BPE, not Unigram"));

    write_file(folder / "tokenizer.json", R"({"model": {"vocab": [["<s>", 0], ["a", -1]]}})");
    EXPECT_THAT(load, fails_with("does not start with <pad>"));

    write_file(folder / "tokenizer.json", R"({"model": {"vocab": [["<pad>"]]}})");
    EXPECT_THAT(load, fails_with("malformed"));

    write_file(folder / "tokenizer.json", R"({"model": {"vocab": [["<pad>", 0], ["</s>", 0], ["<unk>", 0], ["a", 0]]},
                                              "added_tokens": [{"content": "b", "id": 2000000000}]})");
    EXPECT_THAT(load, fails_with("out of sequence"));
}

} // namespace
} // namespace verbena
