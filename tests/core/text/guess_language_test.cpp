#include "text/guess_language.h"

#include <gmock/gmock.h>

#include <vector>

namespace verbena {
namespace {

TEST(GuessLanguage, NamesAClearlyDifferentLanguage) {
    const std::vector<std::string> irish{"Tá Alba suite sa Spáinn agus is é Ana an méara."};
    EXPECT_EQ(guess_other_language(irish, "cy"), "ga");
    EXPECT_EQ(guess_other_language(irish, "ga"), std::nullopt);
}

TEST(GuessLanguage, IsNotMisledByEnglishTitles) {
    const std::vector<std::string> welsh{"Mae The Wind and the Willows yn llyfr."};
    EXPECT_EQ(guess_other_language(welsh, "cy"), std::nullopt);
}

TEST(GuessLanguage, SaysNothingWithoutEvidence) {
    EXPECT_EQ(guess_other_language(std::vector<std::string>{"the end"}, "cy"), std::nullopt);
    EXPECT_EQ(guess_other_language(std::vector<std::string>{"was was was was"}, "de"), std::nullopt);
}

} // namespace
} // namespace verbena
