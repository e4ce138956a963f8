#include "checking.h"

namespace verbena {
namespace {

std::vector<std::string> findings_in(std::string_view language, std::string_view text) {
    const auto triples = triples_from({"Ana_Vela | birthPlace | Oslo", "Ana_Vela | height | 1.72"});
    std::vector<std::string> findings;
    for (const Finding& finding : FactChecker(language).check(triples, text).findings) {
        findings.push_back(std::string(name_of(finding.kind)) + ": " + std::string(finding.range.of(text)));
    }
    return findings;
}

TEST(FactFindings, AreNoneInARightText) {
    EXPECT_THAT(findings_in("en", "Ana Vela was born in Oslo. Standing up, Vela is 1.72 m tall."), testing::IsEmpty());
    EXPECT_THAT(findings_in("cy", "Ganwyd Ana Vela yn Oslo ac mae hi'n 1.72 metr o daldra."), testing::IsEmpty());
}

TEST(FactFindings, ShowNamesAndNumbersThatNoTripleHas) {
    EXPECT_THAT(
        findings_in("en", "Ana Vela, 1.72 m tall, was born in Oslo, Norway on 3 May 1950 and met Bo Lind 12 times."),
        testing::ElementsAre("unsupported-name: Norway", "unsupported-number: 3 May 1950", "unsupported-name: Bo Lind",
                             "unsupported-number: 12"));
}

TEST(FactFindings, ShowARepeatedFact) {
    EXPECT_THAT(findings_in("en", "Ana Vela was born in Oslo and is 1.72 m tall. She was born in Oslo."),
                testing::ElementsAre("repeated-fact: Oslo"));
}

TEST(FactFindings, ShowEnglishThatWasLeft) {
    EXPECT_THAT(findings_in("cy", "Mae Ana Vela yn 1.72 metr. She was born in Oslo."),
                testing::ElementsAre("untranslated: She was born in"));
    EXPECT_THAT(findings_in("ru", "Ana Vela was born in Oslo, рост 1,72 м."),
                testing::ElementsAre("untranslated: was born in"));
}

} // namespace
} // namespace verbena
