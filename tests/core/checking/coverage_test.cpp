#include "actions/comparing/fact_tables.h"
#include "actions/scoring/coverage.h"
#include "actions/translating/filter_corpus.h"
#include "checking/fact_edits.h"
#include "towns.h"

namespace verbena {
namespace {

class CoveredTowns : public Towns {
protected:
    Ranking rank(const std::string& language = "en", const Scoreboard& earlier = {}) const {
        const std::array systems{std::make_shared<const System>(System{
            .name = "terse",
            .language = language,
            .outputs = {{alba().id, {.text = half}}, {project.corpus()[1].id, {.text = "Brim: Otto Falk, mayor."}}}})};
        Comparison comparison = line_up(project.corpus(), systems, language);
        comparison.request.metrics = {MetricKind::coverage, MetricKind::bleu};
        prepare_coverage(comparison, project.corpus(), checker_source_of(project), {});
        const auto board =
            std::make_shared<const Scoreboard>(make_scoreboard(project.corpus(), std::move(comparison), earlier, {}));
        return {board, board->scored, {}};
    }

    static double score_in(const Ranking& ranking) { return ranking.estimate(0, MetricKind::coverage).score; }

    /// A person's verdicts count as 0 or 1, whatever the evidence.
    void judge(std::size_t position, std::string_view text, const std::vector<Verdict>& verdicts) {
        for (std::size_t triple = 0; triple < verdicts.size(); ++triple) {
            const Entry& entry = project.corpus()[position];
            project.apply(override_verdict(project, entry.id, entry.triples[triple], text, verdicts[triple]));
        }
    }
};

TEST_F(CoveredTowns, CoverageCountsTriplesAndTheReferencesAreItsCeiling) {
    using enum Verdict;
    judge(0, half, {mentioned, missing});
    judge(0, whole, {mentioned, mentioned});
    judge(1, "Brim: Otto Falk, mayor.", {mentioned});
    judge(1, "The mayor of Brim is Otto Falk.", {mentioned});
    const Ranking ranking = rank();

    EXPECT_THAT(ranking.metrics(), testing::ElementsAre(MetricKind::coverage, MetricKind::bleu));
    EXPECT_NEAR(score_in(ranking), 100.0 * 2 / 3, 1e-9);
    EXPECT_NEAR(coverage_ceiling(ranking).value(), 100 * 2.5 / 3, 1e-9);
    const std::vector<FactGroup> predicates = group_facts(ranking, FactGrouping::predicate);
    EXPECT_EQ(predicates.at(0).name, "mayor");
    EXPECT_EQ(predicates.at(0).systems.at(0).coverage(), 50);
    EXPECT_THAT(predicates.at(0).systems.at(0).lacking, testing::ElementsAre(0));
    EXPECT_EQ(group_facts(ranking, FactGrouping::position).at(1).systems.at(0).coverage(), 0);
    EXPECT_EQ(group_facts(ranking, FactGrouping::size).at(0).systems.at(0).coverage(), 100);
}

TEST_F(CoveredTowns, AnOverrideMovesCoverageOnABoardThatKeepsTheOtherScores) {
    const Ranking before = rank();
    project.apply(override_verdict(project, alba().id, alba().triples[1], half, Verdict::mentioned));
    const Ranking after = rank("en", before.board());

    EXPECT_GT(score_in(after), score_in(before) + 25);
    EXPECT_EQ(after.estimate(0, MetricKind::bleu).score, before.estimate(0, MetricKind::bleu).score);
}

TEST_F(CoveredTowns, CoverageNeedsNoReferences) {
    const Ranking ranking = rank("eu");
    EXPECT_THAT(ranking.metrics(), testing::ElementsAre(MetricKind::coverage));
    EXPECT_NEAR(score_in(ranking), 67, 15);
    EXPECT_EQ(coverage_ceiling(ranking), std::nullopt);
    EXPECT_THAT(ranking.board().unavailable.at(0).reason.text(), testing::HasSubstr("no references in Basque"));
}

TEST_F(Towns, TheFilterDropsTextsThatLackFactsInEnglishToo) {
    const FilteredCorpus filtered =
        filter_corpus(project.corpus(), {.language = "en", .settings = {.min_coverage = 0.7}}, {});
    EXPECT_THAT(references_of(filtered.entries.front(), "en"), testing::ElementsAre(whole));
    EXPECT_EQ(filtered.counts.dropped, 1);
    EXPECT_EQ(filtered.counts.reasons.at(DropReason::lacks_facts), 1);
}

} // namespace
} // namespace verbena
