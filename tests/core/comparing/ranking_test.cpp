#include "actions/comparing/report_parts.h"
#include "actions/comparing/tables.h"
#include "contest.h"
#include "text/unicode.h"

namespace verbena {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Contest, MarksSystemsAgainstTheBestOrABaseline) {
    add("poor", wrong);
    add_specialists();
    const Ranking ranking = rank();
    for (const MetricKind metric : ranking.metrics()) {
        EXPECT_THAT(ranking.order(metric), ElementsAre(1, 2, 0));
        EXPECT_TRUE(ranking.placing(1, metric).is_best);
        EXPECT_EQ(ranking.placing(2, metric).mark, "†");
        EXPECT_EQ(ranking.placing(0, metric).mark, "");
        EXPECT_EQ(ranking.placing(2, metric, 0).mark, "*");
        EXPECT_EQ(verdict_of(ranking.contrast(1, 0, metric), metric), TestVerdict::better);
        EXPECT_EQ(verdict_of(ranking.contrast(0, 1, metric), metric), TestVerdict::worse);
        EXPECT_THAT(describe_contrast(ranking, 2, 1, metric).text(),
                    testing::MatchesRegex("urban is ahead of culinary .* within noise .*"));
        EXPECT_NEAR(ranking.estimate(2, metric).score, ranking.board().find("culinary", metric)->total(), 1e-9);
    }
    EXPECT_THAT([&] { ranking.estimate(0, MetricKind::chrf); }, fails_with("not scored with chrF++"));
    EXPECT_THAT([&] { Ranking(ranking.shared_board(), {}, {}); }, fails_with("None of the chosen entries"));
}

TEST(SpellP, NeverRoundsAcrossTheLevel) {
    EXPECT_EQ(spell_p(1.0 / 1001).text(), "p < 0.001");
    EXPECT_EQ(spell_p(50.0 / 1001).text(), "p = 0.049");
    EXPECT_EQ(spell_p(51.0 / 1001).text(), "p = 0.051");
}

TEST_F(Contest, ATableNeverShowsAPOfZero) {
    add("poor", wrong);
    add("perfect", right);
    const Ranking whole = rank();
    const ReportTable table = contrast_table(Ranking(whole.shared_board(), whole.segments(), {.resamples = 9999}));
    EXPECT_EQ(spell_value(table.rows.at(0).at(4), table.columns.at(4)), "0.00010");
}

TEST_F(Contest, RemarksSayWhenTheyAreForMoreThanTheChosenEntries) {
    add("curly", [](std::size_t number) { return replace_all(right(number), "'", "’"); });
    const Ranking whole = rank();
    EXPECT_THAT(remarks_of(whole), ElementsAre(HasSubstr("apostrophes unified")));
    EXPECT_THAT(remarks_of(Ranking(whole.shared_board(), {0, 1}, {})),
                ElementsAre(HasSubstr("not for the chosen 2"), HasSubstr("apostrophes unified")));
}

TEST_F(Contest, IdenticalSystemsAreBothBest) {
    add("one", wrong);
    add("twin", wrong);
    const Placing twin = rank().placing(1, MetricKind::ter);
    EXPECT_TRUE(twin.is_best);
    EXPECT_EQ(twin.contrast->p, 1);
}

TEST_F(Contest, ABreakdownSaysWhereEachSystemWins) {
    add_specialists();
    EXPECT_THAT(breakdown_table(break_down(rank(), Grouping::category), MetricKind::ter).notes,
                testing::IsSupersetOf(
                    {"urban is significantly better in: City.", "culinary is significantly better in: Food."}));
    EXPECT_TRUE(break_down(rank(), Grouping::familiarity).groups.empty());
}

TEST_F(Contest, ScoresFollowTheEntriesAndOnlyNewTextsAreScored) {
    add("poor", wrong);
    const Scoreboard first = scoreboard();
    add("perfect", right);
    std::ranges::reverse(systems);
    const Scoreboard second = scoreboard(first);
    EXPECT_NEAR(second.systems[0].scores[0].total(), 100, 1e-9);
    EXPECT_EQ(second.systems[1].scores[0].total(), first.systems[0].scores[0].total());
    EXPECT_GT(second.disagreement_on(0), 0);

    corpus.erase(corpus.begin());
    corpus[0].texts.clear();
    corpus[1].texts[0].content = wrong(2);
    const Scoreboard third = scoreboard(second);
    EXPECT_THAT(third.segments_at(std::array<std::size_t, 3>{2, 0, 1}), ElementsAre(1, 2));
    EXPECT_EQ(third.score_of(corpus[1].id, "poor", MetricKind::ter), 0);
    EXPECT_FALSE(third.score_of(corpus[0].id, "poor", MetricKind::ter));
}

TEST_F(Contest, ExplainsARankingThatTypographyDecides) {
    add("curly", [](std::size_t number) { return replace_all(right(number), "'", "’"); });
    add("plain", [](std::size_t number) { return number % 8 == 0 ? wrong(number) : right(number); });
    const ReportTable table = explanation_table(explain_scores(rank(), {}));
    EXPECT_EQ(table.columns.back().title, "With apostrophes unified");
    EXPECT_THAT(table.notes,
                Contains(HasSubstr("With apostrophes unified, the ranking by BLEU flips: curly passes plain")));
    EXPECT_THAT(table.notes, Contains("In lower case, no score changes."));
}

TEST_F(Contest, SaysWhenNothingFlipsAndALeadIsNoise) {
    add_specialists();
    const ReportTable table = explanation_table(explain_scores(rank(), {}));
    EXPECT_THAT(table.notes, Contains(HasSubstr("No ranking flips")));
    EXPECT_THAT(table.notes, Contains(HasSubstr("In TER, these leads lie within noise: urban over culinary")));
}

} // namespace
} // namespace verbena
