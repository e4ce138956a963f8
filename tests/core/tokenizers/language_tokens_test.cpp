#include "support/support.h"
#include "tokenizers/vocabulary.h"

namespace verbena {
namespace {

TEST(LanguageTokens, NllbLacksBretonAndM2m100HasIt) {
    const auto nllb = load_tokenizer(test_data("tokenizers/nllb"));
    EXPECT_THAT(nllb->languages(), testing::ElementsAre("cy", "en", "ga", "mt", "ru"));
    EXPECT_EQ(nllb->language_token("br"), std::nullopt);
    EXPECT_EQ(nllb->language_token(""), std::nullopt);

    const auto m2m100 = load_tokenizer(test_data("tokenizers/m2m100"));
    EXPECT_EQ(m2m100->languages().size(), 100);
    for (const auto& [tag, code] : {std::pair("br", "__br__"),
                                    {"pt-BR", "__pt__"},
                                    {"cym_Latn", "__cy__"},
                                    {"nb", "__no__"},
                                    {"tl", "__tl__"},
                                    {"__ru__", "__ru__"}}) {
        EXPECT_EQ(m2m100->language_token(tag), m2m100->encode(code).front()) << tag;
    }
}

TEST(LanguageTokens, MatchesMacrolanguagesAndScripts) {
    Vocabulary vocabulary = load_tokenizer(test_data("tokenizers/nllb"))->vocabulary();
    for (const char* code : {"ary_Arab", "arb_Arab", "zho_Hant", "zho_Hans", "por_Latn", "pes_Arab", "prs_Arab",
                             "swh_Latn", "nob_Latn", "srp_Cyrl", "twi_Latn", "aka_Latn", "sat_Beng"}) {
        add_special_token(vocabulary, code);
    }
    const auto tokenizer = make_tokenizer(vocabulary);
    for (const auto& [tag, code] : {std::pair("ar", "arb_Arab"),
                                    {"ary", "ary_Arab"},
                                    {"zh", "zho_Hans"},
                                    {"zh-TW", "zho_Hant"},
                                    {"zh-Hant", "zho_Hant"},
                                    {"pt-BR", "por_Latn"},
                                    {"fa", "pes_Arab"},
                                    {"prs", "prs_Arab"},
                                    {"sw", "swh_Latn"},
                                    {"no", "nob_Latn"},
                                    {"sr", "srp_Cyrl"},
                                    {"ak", "aka_Latn"},
                                    {"tw", "twi_Latn"},
                                    {"sat", "sat_Beng"},
                                    {"cym_Latn", "cym_Latn"},
                                    {"CY", "cym_Latn"}}) {
        EXPECT_EQ(tokenizer->language_token(tag), tokenizer->encode(code).front()) << tag;
    }
    EXPECT_EQ(tokenizer->language_token("sr-Latn"), std::nullopt);
    EXPECT_THAT(tokenizer->languages(), testing::IsSupersetOf({"ar", "ary", "zh", "zh-Hant", "fa", "prs", "ak", "tw"}));
}

TEST(LanguageTokens, AreLeftOutOfDecodedText) {
    for (const char* name : {"nllb", "m2m100"}) {
        const auto tokenizer = load_tokenizer(test_data("tokenizers") / name);
        Tokens tokens = tokenizer->encode("Mae Alba");
        tokens.insert(tokens.begin(), {tokenizer->end_token(), *tokenizer->language_token("cy")});
        EXPECT_EQ(tokenizer->decode(tokens), "Mae Alba");
    }
}

} // namespace
} // namespace verbena
