#include "support/support.h"
#include "tokenizers/trim_tokenizer.h"
#include "tokenizers/vocabulary.h"

#include <fmt/format.h>

namespace verbena {
namespace {

/// Three alphabets, and two-letter pieces of each, of which those that start with an earlier letter are commoner.
std::unique_ptr<Tokenizer> three_script_tokenizer() {
    Vocabulary vocabulary{.pieces = {{.text = "<pad>"},
                                     {.text = "</s>"},
                                     {.text = "<unk>"},
                                     {.text = "▁", .score = -3},
                                     {.text = "7", .score = -30}}};
    for (const auto& letters :
         {std::array{"a", "b", "c", "ŵ"}, std::array{"α", "β", "γ", "δ"}, std::array{"б", "в", "г", "щ"}}) {
        for (double score = -4; const char* first : letters) {
            vocabulary.pieces.push_back({.text = first, .score = -30});
            for (const char* second : letters) {
                vocabulary.pieces.push_back({.text = fmt::format("{}{}", first, second), .score = score});
            }
            score -= 1;
        }
    }
    add_t5_tokens(vocabulary, 2);
    return make_tokenizer(vocabulary);
}

TEST(TrimTokenizer, CutsItsTextsAsBeforeAndSpellsAnyNameInTheirScripts) {
    const auto whole = three_script_tokenizer();
    const std::vector<std::string> texts{"<extra_id_1> ab щщ гб"};
    const Trimming trimming = trim_tokenizer(*whole, texts, 20).value_or(Trimming());
    ASSERT_EQ(trimming.kept.size(), 20);
    EXPECT_THAT(trimming.scripts, testing::ElementsAre("Cyrillic", "Latin"));

    const TemporaryFolder saved;
    trimming.tokenizer->save(saved.path());
    const auto trimmed = load_tokenizer(saved.path());
    Tokens as_old_ids = trimmed->encode(texts[0]);
    for (TokenId& id : as_old_ids) {
        id = trimming.kept.at(static_cast<std::size_t>(id));
    }
    EXPECT_EQ(as_old_ids, whole->encode(texts[0]));
    EXPECT_EQ(trimmed->decode(trimmed->encode("ŵc вщ7")), "ŵc вщ7");
    EXPECT_TRUE(trimmed->has_token("<extra_id_0>"));
    EXPECT_TRUE(find_token(trimmed->vocabulary(), "aa"));
    EXPECT_FALSE(find_token(trimmed->vocabulary(), "ŵŵ"));
    EXPECT_FALSE(find_token(trimmed->vocabulary(), "α"));
}

TEST(TrimTokenizer, KeepsOnlyTheLettersOfAScriptThatIsSeldomUsed) {
    std::vector<std::string> texts(100, "ab ca");
    texts.emplace_back("δ");
    const Trimming trimming = trim_tokenizer(*three_script_tokenizer(), texts, 30).value_or(Trimming());
    ASSERT_NE(trimming.tokenizer, nullptr);
    EXPECT_TRUE(find_token(trimming.tokenizer->vocabulary(), "α"));
    EXPECT_FALSE(find_token(trimming.tokenizer->vocabulary(), "αα"));
}

TEST(TrimTokenizer, LeavesAVocabularyOfOrdinarySizeAlone) {
    EXPECT_FALSE(trim_tokenizer(*three_script_tokenizer(), std::vector<std::string>{"ab"}));
}

} // namespace
} // namespace verbena
