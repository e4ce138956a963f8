#include "actions/rating/rating_tables.h"
#include "editing/system_edits.h"
#include "rated_project.h"

#include <cmath>

namespace verbena {
namespace {

using testing::ElementsAre;

TEST(RatingStatistics, AlphaIsThatOfKrippendorffsWorkedExample) {
    // Four observers and twelve units, with gaps.
    const std::vector<std::vector<double>> units{{1, 1, 1},    {2, 2, 3, 2}, {3, 3, 3, 3}, {3, 3, 3, 3},
                                                 {2, 2, 2, 2}, {1, 2, 3, 4}, {4, 4, 4, 4}, {1, 1, 2, 1},
                                                 {2, 2, 2, 2}, {5, 5, 5},    {1, 1},       {3}};
    EXPECT_NEAR(*krippendorff_alpha(units, MeasurementLevel::nominal), 0.743, 0.0005);
    EXPECT_NEAR(*krippendorff_alpha(units, MeasurementLevel::interval), 0.849, 0.0005);
    EXPECT_FALSE(krippendorff_alpha(std::span(units).first(1), MeasurementLevel::interval));
    EXPECT_FALSE(krippendorff_alpha({}, MeasurementLevel::nominal));
}

TEST(RatingStatistics, CorrelationsIntervalsAndSigns) {
    const std::vector<double> steps{1, 2, 3, 4, 5};
    EXPECT_NEAR(*pearson(steps, std::vector<double>{2, 1, 4, 3, 5}), 0.8, 1e-12);
    EXPECT_NEAR(*spearman(steps, std::vector<double>{1, 10, 10, 100, 1000}), std::sqrt(0.95), 1e-12);
    EXPECT_FALSE(pearson(steps, std::vector<double>(5, 0.1)));
    EXPECT_NEAR(*moments_of(steps).margin(), 2.776 * std::sqrt(0.5), 0.01);
    EXPECT_NEAR(sign_test(9, 1), 22.0 / 1024, 1e-12);
    EXPECT_EQ(sign_test(0, 0), 1);
}

TEST(Disguise, HidesQuotingAndSpacingAndNothingElse) {
    const std::string plain = R"(Vela's song "Hey, you" (1950) sold .5 million - not 2.5, she said.)";
    for (const char* habit :
         {R"("Vela's song ""Hey, you"" (1950) sold .5 million - not 2.5, she said.")",
          "Vela 's song `` Hey , you '' ( 1950 ) sold .5 million - not 2.5 , she said .",
          " Vela’s  song «Hey, you» (1950) sold\u00A0.5 million — not 2.5, she said.", plain.c_str()}) {
        EXPECT_EQ(disguised(habit), plain);
    }
}

TEST_F(RatedProject, ShowsEachTextOnceAndShufflesForEachRater) {
    std::set<bool> poor_comes_first;
    std::set<bool> poor_is_a;
    for (const char* rater : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        const std::vector<Rating> items = queue_of(rater).ratings_at(0);
        ASSERT_EQ(items.size(), 2);
        EXPECT_EQ(items[0].item.entry, queue_of("z").ratings_at(0)[0].item.entry);
        EXPECT_EQ(items[0].item.system, "");
        poor_comes_first.insert(is_poor(items[0].item.text));
        poor_is_a.insert(is_poor(queue_of(rater, RatingMode::preference).ratings_at(0).at(0).item.text));
    }
    EXPECT_THAT(poor_comes_first, ElementsAre(false, true));
    EXPECT_THAT(poor_is_a, ElementsAre(false, true));
}

TEST_F(RatedProject, ZScoresMakeStrictAndLenientRatersAgree) {
    rate_all("lenient", 100, 80);
    rate_all("strict", 50, 10);
    const RatingResults summed = results();
    for (const std::size_t system : {0U, 1U}) {
        ASSERT_EQ(summed.systems[system].outputs.size(), 3);
        EXPECT_EQ(summed.systems[system].outputs[0].raw[Criterion::fluency], 75);
        EXPECT_NEAR(*summed.systems[system].outputs[0].z[Criterion::fluency], std::sqrt(5.0 / 6), 1e-9);
    }
    EXPECT_EQ(summed.agreement[Criterion::fluency].items, 6);
    EXPECT_LT(*summed.agreement[Criterion::fluency].raw, 0);
    EXPECT_NEAR(*summed.agreement[Criterion::fluency].z, 1, 1e-9);

    const std::array metrics{MetricProbe{.title = "Errors", .score_of = [](const std::string& system, EntryId) {
                                             return system == "poor" ? 9.0 : 1.0;
                                         }}};
    const ReportTable correlations = rating_table(RatingView::metrics, summed, metrics).table;
    EXPECT_NEAR(std::get<double>(correlations.rows.at(0).back().value), -1, 1e-9);
}

TEST_F(RatedProject, PreferencesCountWhicheverTextWasA) {
    for (const char* rater : {"a", "b", "c", "d"}) {
        prefer_good(rater);
    }
    const RatingResults summed = results();
    ASSERT_EQ(summed.duels.size(), 2);
    for (const Duel& duel : summed.duels) {
        EXPECT_EQ(summed.systems[duel.second].name, "poor");
        EXPECT_EQ(duel.wins.size(), 3);
    }
    EXPECT_EQ(summed.preference_agreement.items, 3);
}

TEST_F(RatedProject, RatingsStayWithTheirEntryAndText) {
    rate_all("Siân", 90, 20);
    project.apply(rename_system(project, system_named(project, "good", "cy"), "best"));
    Entry edited = project.corpus()[1];
    edited.triples.pop_back();
    System regenerated = system_named(project, "poor", "cy");
    regenerated.outputs.at(EntryId{3}).text = "Newydd.";
    project.apply({.title = Message(phrase("Edit")),
                   .changes = {RemoveEntry{EntryId{1}}, PutEntry{.entry = edited}, PutSystem{regenerated}}});

    for (const SystemRatings& system : results().systems) {
        ASSERT_EQ(system.outputs.size(), system.name == "poor" ? 0 : 1);
        EXPECT_TRUE(system.outputs.empty() || system.outputs[0].entry == EntryId{3});
    }
    EXPECT_EQ(results().left_out, 3);
    project.undo();
    EXPECT_EQ(results().left_out, 0);
    EXPECT_FALSE(queue_of("Siân").first_open());
}

TEST_F(RatedProject, MistakesNeedTheirTripleOrWords) {
    Rating rating = queue_of("a").ratings_at(0)[0];
    EXPECT_THAT([&] { toggle_mistake(rating, {}); }, fails_with("Choose the triple"));
    EXPECT_THAT([&] { toggle_mistake(rating, {.triple = 2}); }, fails_with("no triple 3"));
    EXPECT_THAT([&] { toggle_mistake(rating, {.kind = MistakeKind::wording}); }, fails_with("Choose some words"));
    Mistake wrong{.kind = MistakeKind::wrong_fact, .words = {.end = 3}, .triple = 0};
    toggle_mistake(rating, wrong);
    wrong.triple = 1;
    toggle_mistake(rating, wrong);
    EXPECT_THAT(rating.mistakes, ElementsAre(wrong));
    toggle_mistake(rating, wrong);
    EXPECT_TRUE(rating.empty());
    EXPECT_THAT([] { parse_rating("cy/1", "{}"); }, fails_with("cy/1", "damaged"));
}

} // namespace
} // namespace verbena
