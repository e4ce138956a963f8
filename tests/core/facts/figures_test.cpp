#include "checking.h"

namespace verbena {
namespace {

std::string shown_length(std::string_view language, std::string_view object, std::string_view words) {
    return shown(language, "Vela | length | " + std::string(object), "Vela: " + std::string(words) + ".");
}

std::string shown_date(std::string_view language, std::string_view words) {
    return shown(language, "Ana | birthDate | 1923-11-18", "Ana: " + std::string(words) + ".");
}

TEST(FactNumbers, AreReadAsTheLanguageWritesThem) {
    EXPECT_EQ(shown_length("en", "\"2702.0\"^^xsd:double", "2,702 m"), "mentioned: 2,702");
    EXPECT_EQ(shown_length("ru", "12702.5", "12\u00A0702,5 м"), "mentioned: 12\u00A0702,5");
    EXPECT_EQ(shown_length("br", "1.524", "1,524"), "mentioned: 1,524");
    EXPECT_EQ(shown_length("en", "1.524", "1,524"), "wrong: 1,524");
    EXPECT_EQ(shown_length("en", "0.25", "just .25"), "mentioned: 25");
    EXPECT_EQ(shown_length("en", "1.2e+06", "1200000"), "mentioned: 1200000");
}

TEST(FactNumbers, MayBeWords) {
    EXPECT_EQ(shown_length("en", "23", "twenty-three"), "mentioned: twenty-three");
    EXPECT_EQ(shown_length("ru", "12", "двенадцати"), "mentioned: двенадцати");
    EXPECT_EQ(shown_length("cy", "3", "â thri"), "mentioned: thri");
    EXPECT_EQ(shown_length("cy", "0", "sero"), "mentioned: sero");
    EXPECT_EQ(shown_length("en", "1500000", "$1.5m"), "mentioned: 1.5");
    EXPECT_EQ(shown_length("mt", "1800000000", "1.8 biljun"), "mentioned: 1.8 biljun");
    EXPECT_EQ(shown_length("en", "1800000000", "1.8 million"), "wrong: 1.8 million");
}

TEST(FactNumbers, MayBeRoundedButNotChanged) {
    EXPECT_EQ(shown_length("en", "1580.74", "1580.7"), "mentioned: 1580.7");
    EXPECT_EQ(shown_length("en", "1580.74", "1580.8"), "wrong: 1580.8");
    EXPECT_EQ(shown_length("en", "2702", "about 2,700"), "mentioned: 2,700");
    EXPECT_EQ(shown_length("en", "2702", "2,700"), "wrong: 2,700");
    EXPECT_EQ(shown_length("en", "2702", "2703"), "wrong: 2703");
}

TEST(FactNumbers, MayBeConverted) {
    EXPECT_EQ(shown_length("en", "253260.0 (millimetres)", "253.26m"), "mentioned: 253.26");
    EXPECT_EQ(shown_length("ga", "4349.0", "4.349 ciliméadar"), "mentioned: 4.349");
    EXPECT_EQ(shown_length("en", "2.59 (square kilometres)", "1.00 square miles"), "mentioned: 1.00 square");
    EXPECT_EQ(shown_length("en", "2.59 (kilometres)", "2.59 miles"), "unsure: 2.59");
    EXPECT_EQ(shown_length("en", "300.15 (kelvins)", "27 degrees Celsius"), "mentioned: 27");
    EXPECT_EQ(shown_length("en", "253260.0 (millimetres)", "253.26 kg"), "wrong: 253.26");
}

TEST(FactNumbers, InNamesAndCodesAreCheckedToo) {
    EXPECT_EQ(shown("en", "Ana | mission | Apollo_12", "Ana flew on Apollo 13."), "wrong: 13");
    EXPECT_EQ(shown("en", "Vela | isbnNumber | \"0-670-03380-4\"", "Vela has the ISBN 0670033804."),
              "mentioned: 0670033804");
    EXPECT_EQ(shown("en", "Vela | isbnNumber | \"0-670-03380-4\"", "Vela has the ISBN 0-670-03381-4."), "wrong: 03381");
    EXPECT_EQ(shown("en", "Vela | season | 2014–15", "Vela played in 2014-2015."), "mentioned: 2014-2015");
}

TEST(FactNumbers, BelongToOneTriple) {
    EXPECT_THAT(verdicts_in("en", {"Apollo_12 | crewSize | 12"}, "Apollo 12 had a crew of 3."),
                testing::ElementsAre(Verdict::wrong));
    EXPECT_THAT(verdicts_in("en", {"Vela | length | 100", "Vela | width | 20"}, "Vela is 100 m long."),
                testing::ElementsAre(Verdict::mentioned, Verdict::missing));
}

TEST(FactDates, AreReadInWordsAndDigits) {
    for (const auto& [language, words] :
         std::to_array<std::pair<std::string, std::string>>({{"en", "November 18th, 1923"},
                                                             {"en", "18th of Nov. 1923"},
                                                             {"en", "11/18/1923"},
                                                             {"en", "1923-11-18"},
                                                             {"ru", "18 ноября 1923"},
                                                             {"ru", "18.11.1923"},
                                                             {"cy", "18fed o Dachwedd 1923"},
                                                             {"ga", "18ú lá de mhí na Samhna 1923"},
                                                             {"mt", "18 ta' Novembru 1923"},
                                                             {"br", "18 a viz Du 1923"}})) {
        EXPECT_EQ(shown_date(language, words), "mentioned: " + words);
    }
}

TEST(FactDates, AreWrongWithAnotherDayMonthOrYear) {
    for (const std::string words : {"19 November 1923", "18 October 1923", "18 November 1932", "1924", "2001-02-03"}) {
        EXPECT_EQ(shown_date("en", words), "wrong: " + words);
    }
    const FactCheck check =
        FactChecker("en").check(triples_from({"Ana | birthDate | 1923-11-18"}), "Ana was born on 19 May 1923.");
    EXPECT_EQ(check.triples.at(0).reason.text(), "The text has “19 May 1923” where the triple has “1923-11-18”.");
    EXPECT_THAT(check.findings, testing::IsEmpty());
}

TEST(FactDates, NeedMoreThanTheirYear) {
    EXPECT_EQ(shown_date("en", "born in November 1923"), "unsure: November 1923");
    EXPECT_EQ(shown_date("en", "born in 1923"), "missing: 1923");
    EXPECT_THAT(verdicts_in("en", {"Ana | birthDate | 1923-11-18", "Ana | birthYear | 1923"},
                            "Ana was born on 18 November 1923."),
                testing::Each(Verdict::mentioned));
}

} // namespace
} // namespace verbena
