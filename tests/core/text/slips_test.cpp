#include "support/support.h"
#include "text/slips.h"

#include <fmt/core.h>

#include <random>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Sixty entries, and lines that share only their names and numbers.
class Slips : public testing::Test {
protected:
    Slips() {
        for (int entry = 0; entry < 60; ++entry) {
            entries.push_back(fmt::format("Town{0} was founded in {1} by Mayor_{0}x.", entry, 1800 + entry));
            lines.push_back(fmt::format("Sefydlwyd town{0} gan Mayor {0}x ym {1}.", entry, 1800 + entry));
        }
    }

    std::vector<Slip> slips() const { return find_slips(lines, entries); }
    std::string description() const { return describe_slips(slips(), lines.size()).text(); }

    std::vector<std::string> entries;
    std::vector<std::string> lines;
};

TEST_F(Slips, AreNotInLinesThatFollowTheirEntries) {
    lines[7] = "";
    std::swap(lines[20], lines[21]);
    EXPECT_THAT(slips(), IsEmpty());
    EXPECT_EQ(description(), "");
}

TEST_F(Slips, AreWhereLinesWereLost) {
    lines.erase(lines.begin() + 40, lines.begin() + 48);
    lines.erase(lines.begin());
    EXPECT_EQ(description(), "It seems that line 1 is the text for entry 2, line 40 is the text for entry 49.");
}

TEST_F(Slips, AreWhereLinesWereAdded) {
    lines.insert(lines.begin() + 30, "");
    lines.insert(lines.begin(), "output");
    lines.emplace_back("Done in 3 seconds");
    EXPECT_THAT(slips(), ElementsAre(Slip{.line = 0}, Slip{.line = 31}, Slip{.line = 62}));
}

TEST_F(Slips, AreFoundEvenIfTheyEvenOut) {
    lines.insert(lines.begin() + 50, "");
    lines.erase(lines.begin() + 10);
    EXPECT_EQ(description(), "It seems that line 11 is the text for entry 12, line 50 is one too many.");
}

TEST_F(Slips, IncludeAnEarlyEnd) {
    lines.resize(25);
    EXPECT_EQ(description(), "It seems that nothing follows the text for entry 25.");
}

TEST_F(Slips, AreCountedIfThereAreMany) {
    for (const int line : {55, 45, 35, 25, 15, 5}) {
        lines.erase(lines.begin() + line);
    }
    EXPECT_THAT(description(),
                testing::StartsWith("It seems to slip in 6 places; first, line 6 is the text for entry 7,"));
}

TEST_F(Slips, AreNotReadIntoAWeakSystemThatMixesUpNeighbours) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        std::vector<std::string> muddled = lines;
        for (std::size_t line = 3; line + 3 < lines.size(); ++line) {
            muddled[line] = lines[line - 3 + (random() % 7)];
        }
        EXPECT_THAT(find_slips(muddled, entries), IsEmpty()) << seed;
        EXPECT_THAT(find_slips(muddled, lines), IsEmpty()) << seed;
    }
}

TEST_F(Slips, AreNotReadIntoTextsThatFitNothing) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        const auto babble = [&random](std::size_t count) {
            std::vector<std::string> texts(count);
            for (std::string& text : texts) {
                while (text.size() < 60) {
                    text += fmt::format("w{} ", random() % 80);
                }
            }
            return texts;
        };
        EXPECT_THAT(find_slips(babble(500 - seed % 3), babble(500)), IsEmpty()) << seed;
    }
    EXPECT_THAT(find_slips({}, entries), IsEmpty());
    EXPECT_THAT(find_slips(lines, {}), IsEmpty());
}

} // namespace
} // namespace verbena
