#include "text/sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace verbena {
namespace {

/// `marked` has a bar wherever a sentence ends.
void expect_cuts(const std::string& marked) {
    std::string text = marked;
    std::erase(text, '|');
    std::string expected = marked;
    for (std::size_t bar = expected.find("| "); bar != std::string::npos; bar = expected.find("| ")) {
        expected.erase(bar + 1, 1);
    }
    EXPECT_EQ(fmt::to_string(fmt::join(split_sentences(text), "|")), expected);
}

TEST(Sentences, AreNotEndedByTitlesOrInitials) {
    expect_cuts("Dr. A. Vela was born in 1950.| She flew jets.| She retired in 1999.");
    expect_cuts("A.S. Alba plays in St. Orsk–St. Mirn.| Ana B. Lind Jr. Street is near.");
    expect_cuts("Its name is Abh. Math. Semin. Univ. Hambg. in short.");
    expect_cuts("Ana plays for 1. FC Alba.| Bea flew on Vela 8.| Cai stayed.");
    expect_cuts("Ana was born on Dec. 18, 1950 and got an M.A. in 1972.");
}

TEST(Sentences, EndAfterAnAbbreviationIfAnotherClearlyStarts) {
    expect_cuts("Alba is in the U.S.| The U.S. Army is there.| It belongs to Vela Inc.| He left.");
    expect_cuts("Ana plays in NRBQ.| Rock is her genre.");
}

TEST(Sentences, KeepDecimalsCodesAndAddressesWhole) {
    expect_cuts("It is 2702.0 m long, is filed as PR6031.O867 and is at www.Example.org today.");
    expect_cuts("Vela S.p.A. plays in the 3.Liga with 1.FC Alba.");
}

TEST(Sentences, NeedNoSpaceOrCapitalAfterTheStop) {
    expect_cuts("It was found in 2006.|Its mass is 21.2.|The finder died in 2009.|Andrew went on.");
    expect_cuts("Alba is in Vela.| 11th Street is there.| it is long.");
    expect_cuts("alba is in vela .| ana is its mayor .");
}

TEST(Sentences, KeepTheirQuotesAndIgnoreWrappedLines) {
    expect_cuts(R"(The anthem is "Wake up!"| The motto is (in short) "Go on."| Is it?| Yes.)");
    expect_cuts("Alba is in\nVela.| Ícolo is not.");
    EXPECT_THAT(split_sentences(" \n"), testing::IsEmpty());
    EXPECT_THAT(split_sentences(" no stop "), testing::ElementsAre("no stop"));
}

} // namespace
} // namespace verbena
