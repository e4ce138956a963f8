#include "actions/modelling/model_language.h"
#include "support/support.h"

namespace verbena {
namespace {

ModelVocabulary english_vocabulary() {
    const std::vector<std::string> texts{"The quick brown fox jumps over the lazy dog.",
                                         "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG, à á é è ê ó ù."};
    return {.model = "pocket", .tokenizer = learn_tokenizer(texts, 200)};
}

std::optional<Message> judge_writing(std::string_view language, const std::vector<std::string>& texts) {
    return check_can_write(english_vocabulary(), language, texts);
}

TEST(ModelLanguage, AcceptsTextsThatLoseNothing) {
    EXPECT_EQ(judge_writing("en", {"Alba is a city."}), std::nullopt);
    EXPECT_EQ(check_can_write(english_vocabulary(), "en"), std::nullopt);
}

TEST(ModelLanguage, OnlyWarnsOfForeignNamesEvenInASmallCorpus) {
    EXPECT_EQ(judge_writing("en", {"São Paulo is in Brazil.", "So is Rio."}).value().text(),
              "pocket cannot write some characters in 1 of 2 texts, and will leave them out: ã");
}

TEST(ModelLanguage, RefusesToLoseTheLanguagesOwnLetters) {
    EXPECT_THAT([] { judge_writing("mt", {"Alba hija belt sabiħa fl Italja, u Vela hija belt kbira."}); },
                fails_with("pocket cannot write Maltese", "ħ", "extend"));
    EXPECT_THAT([] { judge_writing("ga", {"Is í Vela an chathair is mó san Iodáil."}); }, fails_with("Irish", "í"));
    EXPECT_THAT([] { judge_writing("ru", {"Альба — город."}); }, fails_with("Russian"));
}

TEST(ModelLanguage, JudgesTextsWhateverLanguageTheyAreSaidToBeIn) {
    EXPECT_THAT([] { judge_writing("", {"Альба — город."}); }, fails_with("cannot write these texts"));
    EXPECT_THAT([] { judge_writing("en", {"Альба — город."}); }, fails_with("cannot write"));
}

TEST(ModelLanguage, GoesByTheAlphabetWithoutTexts) {
    EXPECT_THAT([] { check_can_write(english_vocabulary(), "mt"); }, fails_with("Maltese", "ħ"));
    EXPECT_THAT([] { check_can_write(english_vocabulary(), "ga"); }, fails_with("Irish", "í"));
    EXPECT_THAT(check_can_write(english_vocabulary(), "br").value().text(), testing::HasSubstr("ñ"));
    EXPECT_EQ(check_can_write(english_vocabulary(), "qqq"), std::nullopt);
}

TEST(ModelLanguage, WarnsOfPromptsThatItCannotRead) {
    const std::vector<Sample> samples{{.source = "{ Alba }", .target = "Alba."}};
    EXPECT_THAT(check_can_learn(english_vocabulary(), "en", samples, {.extends_vocabulary = false}).at(0).text(),
                testing::AllOf(testing::HasSubstr("cannot read"), testing::HasSubstr("{")));
}

TEST(ModelLanguage, LeavesToTrainingWhatItAddsToTheVocabulary) {
    const std::vector<Sample> samples{{.source = "{ Alba }", .target = "Альба — город."}};
    EXPECT_THAT(check_can_learn(english_vocabulary(), "ru", samples, {}), testing::IsEmpty());
    EXPECT_THAT([&] { check_can_learn(english_vocabulary(), "ru", samples, {.extends_vocabulary = false}); },
                fails_with("cannot write Russian"));
}

} // namespace
} // namespace verbena
