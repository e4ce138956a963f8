#include "checking.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using enum Verdict;

TEST(FactNames, AreFoundThroughMutations) {
    EXPECT_EQ(shown("cy", "Ana_Vela | birthPlace | California", "Ganwyd Ana Vela yng Nghaliffornia."),
              "mentioned: Nghaliffornia");
    EXPECT_EQ(shown("ga", "Ana_Vela | birthPlace | Cork", "Rugadh Ana Vela i gCorcaigh."), "mentioned: gCorcaigh");
    EXPECT_EQ(shown("ga", "Ana_Vela | nationality | Ireland", "Is saoránach de chuid na hÉireann í Ana Vela."),
              "mentioned: hÉireann");
    EXPECT_EQ(shown("br", "Ana_Vela | birthPlace | Canada", "Er C’hanada eo bet ganet Ana Vela."),
              "mentioned: C’hanada");
}

TEST(FactNames, AreFoundBehindClitics) {
    EXPECT_EQ(shown("mt", "Ana_Vela | birthPlace | Texas", "Ana Vela twieldet f'Texas."), "mentioned: f'Texas");
    EXPECT_EQ(shown("mt", "Ana_Vela | birthPlace | Texas", "Ana Vela twieldet f’Texas."), "mentioned: f’Texas");
    EXPECT_EQ(shown("mt", "Ana_Vela | birthPlace | Texas", "ana vela twieldet f'texas."), "mentioned: f'texas");
}

TEST(FactNames, AreFoundTransliteratedAndDeclined) {
    EXPECT_EQ(shown("ru", "John_Wheeler | birthPlace | Houston", "Джон Уилер родился в Хьюстоне."),
              "mentioned: Хьюстоне");
    EXPECT_EQ(shown("ru", "John_Wheeler | almaMater | University_of_Michigan",
                    "Джон Уилер учился в Мичиганском университете."),
              "mentioned: Мичиганском университете");
    EXPECT_EQ(shown("ru", "John_Wheeler | birthPlace | Houston", "Джон Уилер родился."), "missing");
}

TEST(FactNames, AreFoundAsDemonymsAndAbbreviations) {
    EXPECT_EQ(shown("en", "Ana_Vela | nationality | Netherlands", "Ana Vela is Dutch."), "mentioned: Dutch");
    EXPECT_EQ(shown("cy", "Ana_Vela | nationality | Spain", "Mae Ana Vela yn Sbaenes."), "mentioned: Sbaenes");
    EXPECT_EQ(shown("en", "Ana_Vela | country | United_States", "Ana Vela lives in the U.S.A."), "mentioned: U.S.A");
    EXPECT_EQ(shown("en", "Ana_Vela | almaMater | Vela_Technical_College", "Ana Vela went to VTC."), "mentioned: VTC");
    EXPECT_EQ(shown("en", "Ana_Vela | country | United_States", "Ana Vela lives with us."), "missing");
}

TEST(FactNames, AreNotFoundInThoseOfOtherPlaces) {
    EXPECT_EQ(shown("en", "Ana_Vela | birthPlace | India", "Ana Vela was born in Indiana."), "missing");
    EXPECT_EQ(shown("en", "Ana_Vela | birthPlace | Niger", "Ana Vela was born in Nigeria."), "missing");
    EXPECT_EQ(shown("en", "Ana_Vela | birthPlace | Albany", "Ana Vela was born in Albania."), "missing");
    EXPECT_EQ(shown("en", "Ana_Vela | birthPlace | Aarhus", "Ana Vela was born in Arhus."), "mentioned: Arhus");
}

TEST(FactNames, MayLackTheirQualifiers) {
    EXPECT_EQ(shown("en", "Ana_(singer) | birthPlace | Albany,_Oregon", "Ana was born in Albany."),
              "mentioned: Albany");
    EXPECT_THAT(verdicts_in("en", {"Ana | birthPlace | Albany,_Oregon", "Ana | deathPlace | Albany,_Georgia"},
                            "Ana was born in Albany, Oregon."),
                ElementsAre(mentioned, missing));
}

TEST(FactNames, DoNotCountInsideLongerNames) {
    const auto triples = {std::string_view("Tirstrup_Regional_Airport | location | Tirstrup")};
    EXPECT_THAT(verdicts_in("en", triples, "There is a Tirstrup Regional Airport."), ElementsAre(missing));
    EXPECT_THAT(verdicts_in("en", triples, "Tirstrup Regional Airport is in Tirstrup."), ElementsAre(mentioned));
}

TEST(FactNames, MayBeItemsOfAList) {
    EXPECT_THAT(verdicts_in("en", {"Stew | mainIngredient | \"Beans, lemon, rice\"", "Stew | ingredient | Lemon"},
                            "Stew is made of beans, rice and lemon."),
                ElementsAre(mentioned, mentioned));
}

TEST(FactSubjects, MayBePronouns) {
    const std::string text = "She was born in Oslo.";
    const TripleCheck check =
        FactChecker("en").check(triples_from({"Ana_Vela | birthPlace | Oslo"}), text).triples.at(0);
    EXPECT_EQ(check.verdict, mentioned);
    EXPECT_EQ(check.subject.at(0).of(text), "She");
    EXPECT_EQ(check.predicate.at(0).of(text), "born");
}

TEST(FactSubjects, AreNeeded) {
    EXPECT_THAT(
        verdicts_in("en", {"Ana_Vela | birthPlace | Oslo", "Bo_Lind | residence | Oslo"}, "Ana Vela was born in Oslo."),
        ElementsAre(mentioned, missing));
    EXPECT_THAT(verdicts_in("en", {"Ana_Vela | birthPlace | Oslo"}, "Bo Lind was born in Oslo."),
                ElementsAre(testing::Ne(mentioned)));
}

TEST(FactRelations, WithTheSameEndsNeedTheirOwnCues) {
    const auto triples = {std::string_view("Ana | birthPlace | Oslo"), std::string_view("Ana | deathPlace | Oslo")};
    EXPECT_THAT(verdicts_in("en", triples, "Ana was born in Oslo."), ElementsAre(mentioned, unsure));
    EXPECT_THAT(verdicts_in("en", triples, "Ana was born and died in Oslo."), ElementsAre(mentioned, mentioned));
}

TEST(FactObjects, AreMissingInEnglishWhenAnotherNameStandsThere) {
    EXPECT_EQ(shown("en", "Ana_Vela | birthPlace | Oslo", "Ana Vela was born in Lisbon."), "missing");
}

TEST(FactObjects, AreUnsureWhenUnknownWordsMayTranslateThem) {
    EXPECT_EQ(shown("cy", "Ana_Vela | occupation | Blacksmith", "Galwedigaeth Ana Vela yw eurych."), "unsure");
}

TEST(FactCoverage, FollowsTheVerdictsAndAPersonsWord) {
    const auto triples = triples_from({"Ana | birthPlace | Oslo", "Ana | birthYear | 1950"});
    const FactChecker checker("en");
    EXPECT_EQ(checker.check(triples, "Ana was born in Oslo in 1950.").coverage(), 1);
    EXPECT_EQ(checker.check(triples, "").coverage(), 0);
    EXPECT_EQ(checker.check(std::span<const Triple>(), "Ana.").coverage(), 1);

    FactCheck half = checker.check(triples, "Ana was born in Oslo.");
    EXPECT_EQ(half.coverage(), 0.5);
    EXPECT_EQ(half.triples.at(1).reason.text(), "Nothing in the text says “1950”.");
    half.overrule(1, mentioned);
    EXPECT_EQ(half.coverage(), 1);
    EXPECT_EQ(half.count(mentioned), 2U);
}

TEST(FactCoverage, IsALittleLessWithoutAWordForTheRelation) {
    const double coverage =
        FactChecker("en").check(triples_from({"Ana | birthPlace | Oslo"}), "Ana likes Oslo.").coverage();
    EXPECT_THAT(coverage, testing::AllOf(testing::Lt(1), testing::Gt(0.9)));
}

TEST(FactChecker, TakesOddTriplesAndTexts) {
    const std::vector<Triple> triples{{},
                                      {.subject = "(", .predicate = "_", .object = "\"\""},
                                      {.subject = "The", .predicate = "of", .object = "1.2.3,4"},
                                      {.subject = "東京", .predicate = "2", .object = "1e999"}};
    for (const std::string_view language : {"en", "ru", "br", "xx", ""}) {
        for (const std::string_view text :
             {"", "...", "'", "\u0301 \u00AD", "\xFF\xFE 1,", "The 1.2.3,4 東京 1e99 May 0 f'", "0-0-0 A.B. 1 000 e"}) {
            const FactCheck check = FactChecker(language).check(triples, text);
            EXPECT_EQ(check.triples.size(), triples.size());
            EXPECT_EQ(check.triples.front().verdict, missing);
            EXPECT_THAT(check.coverage(), testing::AllOf(testing::Ge(0), testing::Le(1)));
        }
    }
}

TEST(FactCheck, FindsNamesThatATripleHasInTheScriptOfTheText) {
    EXPECT_EQ(shown("ru", "Пушкин | birthPlace | Москва", "Пушкин родился в Москве."), "mentioned: Москве");
    EXPECT_EQ(shown("ru", "Aarhus | leader | Якоб_Бундсгорд", "Якоб Бундсгорд — лидер Орхуса."),
              "mentioned: Якоб Бундсгорд");
    EXPECT_EQ(shown("el", "Ελλάδα | capital | Αθήνα", "Η Αθήνα είναι η πρωτεύουσα της Ελλάδας."), "mentioned: Αθήνα");
    EXPECT_EQ(shown("ru", "Пушкин | birthPlace | Казань", "Пушкин родился в Москве."), "unsure");
}

} // namespace
} // namespace verbena
