#include "actions/trial/trial.h"
#include "base/json.h"
#include "editing/entry_edits.h"
#include "recipe_test.h"

#include <fmt/format.h>

namespace verbena {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::Not;

TEST(PairedTTest, GivesStudentsValues) {
    // Student's own hours of sleep: t = 4.062 with 9 degrees of freedom.
    const std::array one{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
    const std::array other{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
    EXPECT_NEAR(paired_t_test(one, other), 0.002833, 1e-6);
    EXPECT_NEAR(paired_t_test(std::array{1.0, 3.0}, std::array{0.0, 0.0}), 0.295167, 1e-6);
    EXPECT_NEAR(paired_t_test(std::array{0.0, 0.0, 0.0}, std::array{1.0, 2.0, 3.0}), 0.074180, 1e-6);
    EXPECT_EQ(paired_t_test(one, one), 1);
}

/// Each seed's system gets so many of forty entries right.
TrialVerdict verdict_on(const std::vector<int>& without, const std::vector<int>& with, MetricKind metric) {
    constexpr int entries = 40;
    ScoreRequest request{.language = "en", .metrics = {metric}};
    for (int entry = 0; entry < entries; ++entry) {
        request.references.push_back({fmt::format("The town number {} lies by the sea.", entry)});
    }
    for (const std::vector<int>& side : {without, with}) {
        for (const int right : side) {
            NamedOutputs& system = request.systems.emplace_back(NamedOutputs{.texts = {entries, "Nothing at all."}});
            for (std::size_t entry = 0; std::cmp_less(entry, right); ++entry) {
                system.texts[entry] = request.references[entry].front();
            }
        }
    }
    const ScoreReport report = score(request, {});
    const std::span systems(report.systems);
    return {.effects = measure_effects(systems.first(without.size()), systems.last(with.size()), {})};
}

TEST(TrialVerdict, NeedsAGainThatNeitherEntriesNorSeedsExplain) {
    using enum TrialOutcome;
    for (const MetricKind metric : {MetricKind::chrf, MetricKind::ter}) {
        EXPECT_EQ(verdict_on({10, 12, 11}, {30, 31, 33}, metric).outcome(), helped);
        EXPECT_EQ(verdict_on({30, 31, 33}, {10, 12, 11}, metric).outcome(), harmed);
        EXPECT_EQ(verdict_on({10, 12, 11}, {10, 12, 11}, metric).deciding_effect().p(), 1);
    }
    const TrialVerdict lucky_seed = verdict_on({10, 10, 10}, {40, 9, 10}, MetricKind::chrf);
    EXPECT_LT(lucky_seed.deciding_effect().p_over_entries, 0.05);
    EXPECT_EQ(lucky_seed.outcome(), unclear);
    const TrialVerdict one_entry = verdict_on({10, 10, 10}, {11, 11, 11}, MetricKind::chrf);
    EXPECT_LT(one_entry.deciding_effect().p_over_seeds, 0.05);
    EXPECT_EQ(one_entry.outcome(), unclear);
}

class Trials : public RecipeTest {
protected:
    void correct_a_text() {
        Entry& entry = data.train.front();
        const auto welsh = std::ranges::find(entry.texts, "cy", &Text::language) - entry.texts.begin();
        entry.texts[add_correction(entry, static_cast<std::size_t>(welsh))].content = "Testun cywir.";
    }

    TrialPlan plan() const { return plan_trial(order, data, {}); }

    TrialOrder order{
        .training = {.recipe = "quick-tiny",
                     .settings = {parse_setting("train.max_steps=1"), parse_setting("generate.max_new_tokens=2")},
                     .language = "cy",
                     .out = folder / "trial"},
        .seeds = 2};
};

TEST_F(Trials, TrainBothSidesAlikeButForTheCorrections) {
    correct_a_text();
    const TrialResult result = run_trial(order, data, {}, {});
    ASSERT_TRUE(result.verdict) << result.cells.front().failure.text();
    ASSERT_EQ(result.cells.size(), 4);
    const auto is_corrected_sample = Field(&Sample::target, "Testun cywir.");
    for (const std::size_t seed : {0U, 1U}) {
        const RunFolder without(result.cells[seed].run);
        const RunFolder with(result.cells[seed + 2].run);
        EXPECT_THAT(read_samples(without.training_samples()), Not(Contains(is_corrected_sample)));
        EXPECT_THAT(read_samples(with.training_samples()), Contains(is_corrected_sample));
        const auto settings_in = [](const RunFolder& run) {
            return read_json(run.path() / "run.json")["train"]["training"];
        };
        EXPECT_EQ(settings_in(without), settings_in(with));
        EXPECT_EQ(settings_in(with)["seed"], seed + 1);
    }
    EXPECT_EQ(result.verdict->corrected_samples, 1);
    EXPECT_EQ(result.verdict->test_entries, 2);
    EXPECT_EQ(verdict_as_json(read_verdict(folder / "trial").value()), verdict_as_json(*result.verdict));
}

TEST_F(Trials, RefuseTestEntriesThatOverlapTheTrainingData) {
    correct_a_text();
    const Entry fair = data.test.front();
    data.test.front().triples = {data.train.back().triples.rbegin(), data.train.back().triples.rend()};
    EXPECT_THAT([&] { plan(); }, fails_with("1 of 2 test entries", "--drop-overlap"));
    data.test.front() = fair;
    data.test.front().texts.push_back({.language = "cy", .content = "TESTUN  cywir."});
    EXPECT_THAT([&] { plan(); }, fails_with("1 of 2 test entries"));

    order.drops_overlap = true;
    EXPECT_THAT(plan().data.test, ElementsAre(data.test.back()));
    data.test.pop_back();
    EXPECT_THAT([&] { plan(); }, fails_with("Every test entry"));
}

TEST_F(Trials, AreJudgedByTheDevEntriesWhereThereAreNoOthers) {
    correct_a_text();
    data.test.clear();
    const TrialPlan planned = plan();
    EXPECT_EQ(planned.data.test, data.dev);
    EXPECT_TRUE(planned.data.dev.empty());
    data.dev.clear();
    EXPECT_THAT([&] { plan(); }, fails_with("no test or dev entries"));
}

TEST_F(Trials, RefuseWhatCouldNotBeFair) {
    EXPECT_THAT([&] { plan(); }, fails_with("nothing to compare"));
    correct_a_text();
    order.seeds = 1;
    EXPECT_THAT([&] { plan(); }, fails_with("from 2 to 20 seeds"));
    order.seeds = 2;
    order.training.settings = {parse_setting("train.max_minutes=1")};
    EXPECT_THAT([&] { plan(); }, fails_with("minutes"));
}

} // namespace
} // namespace verbena
