#include "support/support.h"
#include "text/word_diff.h"

#include <random>

namespace verbena {
namespace {

std::vector<std::string_view> pieces_of(std::string_view text, const std::vector<TextRange>& ranges) {
    std::vector<std::string_view> pieces;
    std::ranges::transform(ranges, std::back_inserter(pieces), [text](TextRange range) { return range.of(text); });
    return pieces;
}

TEST(DiffWords, KeepsWordsWithApostrophesWhole) {
    const std::string_view before = "Ma c'hoar a zo f'Texas, hiziv.";
    const std::string_view after = "Ma c’hoar a\u00A0zo f'Malta hiziv eo bet.";
    const WordDiff diff = diff_words(before, after);
    EXPECT_THAT(pieces_of(before, diff.removed), testing::ElementsAre("c'hoar", "f'Texas,"));
    EXPECT_THAT(pieces_of(after, diff.added), testing::ElementsAre("c’hoar", "f'Malta", "eo bet"));
    const std::string_view mutated = "i gCorcaigh na hÉireann yng Nghaliffornia";
    EXPECT_THAT(pieces_of(mutated, diff_words("i Corcaigh na Éireann yng Califfornia", mutated).added),
                testing::ElementsAre("gCorcaigh", "hÉireann", "Nghaliffornia"));
    EXPECT_TRUE(diff_words(" новый  дом", "новый дом").empty());
    EXPECT_THAT(pieces_of("a b", diff_words("", "a b").added), testing::ElementsAre("a b"));
}

/// The texts' words are single letters.
std::string letters_outside(std::string text, const std::vector<TextRange>& ranges) {
    for (const TextRange range : ranges) {
        text.replace(range.begin, range.size(), range.size(), ' ');
    }
    std::erase(text, ' ');
    return text;
}

std::size_t longest_in_common(const std::string& first, const std::string& second) {
    std::vector lengths(first.size() + 1, std::vector<std::size_t>(second.size() + 1));
    for (std::size_t row = 1; row <= first.size(); ++row) {
        for (std::size_t column = 1; column <= second.size(); ++column) {
            lengths[row][column] = first[row - 1] == second[column - 1]
                                       ? lengths[row - 1][column - 1] + 1
                                       : std::max(lengths[row - 1][column], lengths[row][column - 1]);
        }
    }
    return lengths.back().back();
}

TEST(DiffWords, LeavesALongestCommonSubsequence) {
    std::mt19937 random(3);
    const auto random_text = [&random] {
        std::string text;
        for (auto words = random() % 12; words > 0; --words) {
            text += {static_cast<char>('a' + (random() % 4)), ' '};
        }
        return text;
    };
    for (int round = 0; round < 500; ++round) {
        const std::string before = random_text();
        const std::string after = random_text();
        const WordDiff diff = diff_words(before, after);
        const std::string kept = letters_outside(before, diff.removed);
        ASSERT_EQ(kept, letters_outside(after, diff.added)) << before << "| " << after;
        ASSERT_EQ(kept.size(), longest_in_common(letters_outside(before, {}), letters_outside(after, {})));
    }
}

} // namespace
} // namespace verbena
