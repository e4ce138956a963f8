#include "analysis/ngram_wins.h"
#include "analysis/overlap.h"
#include "analysis/text_figures.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using Texts = std::vector<std::string>;

TEST(MatchedNgrams, GivesEachWordItsLongestMatchInAnyReference) {
    const std::string output = "Mae c'hoar yn byw yma ac f'Texas, dŵr";
    Texts runs;
    for (const auto& [range, order] :
         matched_ngrams(output, Texts{"Mae c'hoar yn byw", "dw\u0302r ac f'Texas", "Texas"})) {
        runs.push_back(std::string(range.of(output)) + '/' + std::to_string(order));
    }
    EXPECT_THAT(runs, ElementsAre("Mae c'hoar yn byw/4", "ac f'Texas/2", "dŵr/1"));
    EXPECT_THAT(matched_ngrams("", Texts{"a"}), IsEmpty());
}

TEST(Overlap, FindsTheClosestReferenceAndHowFarTextsDisagree) {
    EXPECT_EQ(closest_reference("a b c", Texts{"c b a", "a b c d", "x"}), 1);
    using Views = std::vector<std::string_view>;
    EXPECT_EQ(disagreement_among(Views{"a b", "a  b"}), 0);
    EXPECT_EQ(disagreement_among(Views{"", ""}), 0);
    EXPECT_EQ(disagreement_among(Views{"a b"}), 0);
    EXPECT_EQ(disagreement_among(Views{"a b", "c", ""}), 100);
    EXPECT_NEAR(disagreement_among(Views{"a b", "b a"}), 100.0 / 3, 1e-9);
}

TEST(ContrastNgrams, ListsWhatOneSystemGetsRightAndTheOtherWrong) {
    const Texts first{"yng Nghaerdydd .", "yng Nghaerdydd !", "yn Caerdydd", "yng Nghaerdydd"};
    const Texts second{"yn Caerdydd", "yn Caerdydd", "yng Nghaerdydd", "yn Caerdydd"};
    const References references(4, {"yng Nghaerdydd ."});
    const std::array<std::size_t, 3> segments{0, 1, 2};

    const NgramContrast words = contrast_ngrams(first, second, references, segments, {.order = 1});
    ASSERT_THAT(words.first.right,
                ElementsAre(Field(&NgramTally::ngram, "Nghaerdydd"), Field(&NgramTally::ngram, "yng")));
    EXPECT_THAT(words.first.right[0].segments, ElementsAre(0, 1));
    EXPECT_THAT(words.first.right[0].rival_segments, ElementsAre(2));
    EXPECT_THAT(words.first.wrong, IsEmpty());
    EXPECT_THAT(words.second.right, IsEmpty());

    EXPECT_THAT(contrast_ngrams(first, second, references, segments).second.wrong,
                ElementsAre(Field(&NgramTally::ngram, "yn Caerdydd")));
    EXPECT_EQ(contrast_ngrams(first, second, references, segments, {.order = 1, .most = 1}).second.wrong.size(), 1);
}

TEST(TextFigures, PointsAtEmptyShortLoopingAndDuplicatedTexts) {
    const Texts texts{"", "Un.", "a b c d a b c d", "a b c d, a b c d", "un dau", "un dau"};
    const References references{{"a b"},        {"a b c", ""}, {"a b c d e"}, {"A b c d a b c d"},
                                {"un dau tri"}, {"dau un tri"}};
    const TextFigures figures = text_figures(std::vector<std::span<const std::string>>{texts}, references,
                                             std::array<std::size_t, 6>{0, 1, 2, 3, 4, 5})
                                    .at(0);
    EXPECT_THAT(figures.empty, ElementsAre(0));
    EXPECT_THAT(figures.too_short, ElementsAre(1));
    EXPECT_THAT(figures.repetitive, ElementsAre(2));
    EXPECT_THAT(figures.duplicated, ElementsAre(4, 5));
    EXPECT_EQ(figures.vocabulary, 6);
    EXPECT_DOUBLE_EQ(figures.words_per_text, 21.0 / 6);
    EXPECT_DOUBLE_EQ(figures.relative_length, 100.0 * 21 / 24);
    EXPECT_DOUBLE_EQ(*figures.distinct_pairs, 100.0 * 5 / 16);
    EXPECT_FALSE(figures.variety);
}

TEST(TextFigures, VarietyDoesNotFallAsTextsGrow) {
    std::string text;
    for (int word = 0; word < 430; ++word) {
        text += std::to_string(word % 25) + ' ';
    }
    const Texts texts{text};
    EXPECT_EQ(
        text_figures(std::vector<std::span<const std::string>>{texts}, References{{"a"}}, std::array<std::size_t, 1>{0})
            .at(0)
            .variety,
        25);
}

} // namespace
} // namespace verbena
