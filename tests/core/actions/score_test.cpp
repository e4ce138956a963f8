#include "actions/scoring/score.h"
#include "support/support.h"
#include "text/lines.h"

#include <fmt/core.h>

#include <algorithm>

namespace verbena {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Optional;

ScoreRequest request_for(std::vector<std::string> outputs, References references,
                         Profile profile = Profile::webnlg_2023) {
    return {.systems = {{.name = "ours", .texts = std::move(outputs)}},
            .references = std::move(references),
            .language = "cy",
            .profile = profile};
}

SystemScores scores_of(std::vector<std::string> outputs, References references,
                       Profile profile = Profile::webnlg_2023) {
    return score(request_for(std::move(outputs), std::move(references), profile), {}).systems.at(0);
}

const MetricScore& metric_in(const SystemScores& system, MetricKind kind) {
    return *std::ranges::find(system.scores, kind, &MetricScore::kind);
}

std::vector<double> totals_of(const SystemScores& system) {
    std::vector<double> totals(system.scores.size());
    std::ranges::transform(system.scores, totals.begin(), &MetricScore::total);
    return totals;
}

std::vector<std::string> remarks_of(const SystemScores& system) {
    std::vector<std::string> remarks(system.remarks.size());
    std::ranges::transform(system.remarks, remarks.begin(), &Message::text);
    return remarks;
}

auto about(double expected) {
    return DoubleNear(expected, 0.005);
}

TEST(Score, TakesABlankReferenceForAnAbsentOne) {
    const SystemScores system = scores_of({"a b c d"}, {{"a b c d e f g h i j", " "}});
    EXPECT_THAT(metric_in(system, MetricKind::bleu).total(), about(22.31));
    EXPECT_THAT(remarks_of(system), IsEmpty());
}

TEST(Score, KeepsEmptyOutputsAndCountsThem) {
    for (const Profile profile : {Profile::webnlg_2023, Profile::sacrebleu}) {
        const SystemScores system = scores_of({"", " ", ""}, {{"un dau"}, {"tri"}, {"pedwar"}}, profile);
        EXPECT_THAT(totals_of(system), ElementsAre(0, 0, 100, 0));
        EXPECT_THAT(remarks_of(system), ElementsAre("3 empty outputs"));
    }
}

TEST(Score, LeavesOutAnEntryWithoutReferences) {
    const ScoreReport report = score(request_for({"a b c d", "x", "e f g h"}, {{"a b c d"}, {""}, {"e f g h"}}), {});
    EXPECT_EQ(report.segments, 3);
    EXPECT_EQ(report.scored_segments, 2);
    EXPECT_THAT(remarks_of(report.systems[0]), ElementsAre(HasSubstr("2 of 3 scored")));

    const MetricScore& bleu = metric_in(report.systems[0], MetricKind::bleu);
    EXPECT_THAT(bleu.total(), about(100));
    EXPECT_EQ(bleu.of_segment(1), std::nullopt);
    EXPECT_TRUE(bleu.counts()[1].empty());
    EXPECT_THAT(bleu.of_segment(2), Optional(about(100)));
}

TEST(Score, RefusesEntriesThatHaveNoReferenceAtAll) {
    EXPECT_THAT([] { scores_of({"un", "dau"}, {{}, {""}}); }, fails_with("no references in Welsh"));
}

TEST(Score, RefusesAnotherNumberOfTextsWithBothCounts) {
    EXPECT_THAT([] { scores_of({"a", "b", "c"}, {{"a", "b", "c"}}); }, fails_with("ours has 3 texts", "for 1"));
    EXPECT_THAT([] { scores_of({"a", "b"}, {{"a"}, {"b"}, {"c"}}); }, fails_with("ours has 2 texts", "for 3"));
    const auto a_line_per_reference = [] { scores_of({"a", "a", "b", "b", "c"}, {{"a", "A"}, {"b", "B"}, {"c"}}); };
    EXPECT_THAT(a_line_per_reference, fails_with("5 texts", "for 3", "a line per reference"));
}

TEST(Score, IsTheSameHoweverTheFileWasSaved) {
    const References references{{"Mae Alba yn wlad fach."}, {"Vela yw ei phrifddinas hi."}};
    const auto expected = totals_of(scores_of({"Mae Alba yn wlad.", "Vela yw ei phrifddinas."}, references));
    const TemporaryFolder folder;
    for (const char* const content :
         {"Mae Alba yn wlad.\nVela yw ei phrifddinas.", "Mae Alba yn wlad.\nVela yw ei phrifddinas.\n",
          "Mae Alba yn wlad.\r\nVela yw ei phrifddinas.\r\n", "\uFEFFMae Alba yn wlad.\nVela yw ei phrifddinas.\n"}) {
        write_file(folder / "output.txt", content);
        EXPECT_EQ(totals_of(scores_of(read_lines(folder / "output.txt"), references)), expected) << content;
    }
}

TEST(Score, TakesALineSeparatorForASpace) {
    const SystemScores system = scores_of(split_lines("un\u2028dau\ntri"), {{"un dau"}, {"tri"}});
    EXPECT_EQ(metric_in(system, MetricKind::ter).total(), 0);
}

TEST(Score, MatchesComposedWithDecomposedLettersAndSaysSo) {
    const std::string composed = "mae dŵr yn новый";
    const std::string decomposed = "mae dw\u0302r yn новыи\u0306";
    for (const SystemScores& system : {scores_of({composed}, {{decomposed}}), scores_of({decomposed}, {{composed}})}) {
        EXPECT_THAT(totals_of(system), ElementsAre(about(100), about(100), 0, about(100)));
        EXPECT_THAT(system.scores[0].signature(), EndsWith("|unicode:nfc"));
    }
    EXPECT_THAT(scores_of({composed}, {{composed}}).scores[0].signature(), Not(HasSubstr("nfc")));
}

TEST(Score, GivesTheScoreWithApostrophesUnifiedBesideTheStandardOne) {
    const SystemScores system = scores_of({"Mae'r dref yn fach"}, {{"Mae’r dref yn fach"}});
    EXPECT_THAT(metric_in(system, MetricKind::bleu).total(), about(59.46));
    EXPECT_THAT(remarks_of(system),
                ElementsAre("With apostrophes unified: BLEU 100.00, chrF++ 100.00, TER 0.00, METEOR 100.00"));
    EXPECT_THAT(remarks_of(scores_of({"Mae’r dref yn fawr"}, {{"Mae’r dref yn fach"}})), IsEmpty());
    EXPECT_THAT(remarks_of(scores_of({"a'b c d e", "f’g h"}, {{"a'b c d e"}, {"f’g h"}})), IsEmpty());
}

TEST(Score, SaysNothingOfApostrophesThatBarelyMoveAScore) {
    std::vector<std::string> outputs(2000, "Mae Vela yn dref fach");
    References references(outputs.size(), {outputs.front()});
    outputs[0] = "Mae'r dref yn fach";
    references[0] = {"Mae’r dref yn fach"};
    const SystemScores system = scores_of(outputs, references);
    EXPECT_LT(metric_in(system, MetricKind::bleu).total(), 99.99);
    EXPECT_THAT(remarks_of(system), IsEmpty());
}

TEST(Score, GivesEachSystemItsOwnSideScores) {
    ScoreRequest request = request_for({"Mae'r dref yn fach", "a b c d"}, {{"Mae’r dref yn fach"}, {"a b c d"}});
    request.systems.push_back({.name = "quoted", .texts = {"Mae’r dref yn fach", R"("a b c d")"}});
    const ScoreReport report = score(request, {});
    EXPECT_THAT(remarks_of(report.systems[0]), ElementsAre(HasSubstr("apostrophes unified: BLEU 100.00")));
    EXPECT_THAT(remarks_of(report.systems[1]),
                ElementsAre(HasSubstr("1 of the outputs and 0 of the references: BLEU 100.00")));
}

TEST(Score, NamesTheLikelyLanguageOfOutputsInAnother) {
    EXPECT_THAT(remarks_of(scores_of({"Tá Alba suite sa Spáinn agus is é Ana an méara."}, {{"Mae Alba yn Sbaen."}})),
                ElementsAre(HasSubstr("scored as Welsh but looks like Irish")));
}

TEST(Score, GivesTheScoreWithoutCsvQuotingBesideTheStandardOne) {
    const SystemScores system = scores_of({R"(Is é "Alba", tír bheag.)"}, {{R"("Is é ""Alba"", tír bheag.")"}});
    EXPECT_LT(metric_in(system, MetricKind::bleu).total(), 60);
    EXPECT_THAT(remarks_of(system), ElementsAre("Without the CSV quoting on 0 of the outputs and 1 of the references: "
                                                "BLEU 100.00, chrF++ 100.00, TER 0.00, METEOR 100.00"));
    EXPECT_THAT(remarks_of(scores_of({"Alba agus Vela"}, {{R"("Alba" agus "Vela")"}})), IsEmpty());
}

TEST(Score, SideScoresAreThoseOfTheCleanedTexts) {
    // The first segment's TER is held at 100 only because the second, which needs no cleaning, has more references.
    const std::vector<std::string> rest{"Mae Vela yn dref fawr.", "Tref yw Vela."};
    const SystemScores quoted = scores_of({R"("un, dau, tri, pedwar")", "Mae Vela yn dref."}, {{"un"}, rest});
    const std::vector<double> clean =
        totals_of(scores_of({"un, dau, tri, pedwar", "Mae Vela yn dref."}, {{"un"}, rest}));
    EXPECT_THAT(remarks_of(quoted),
                ElementsAre(EndsWith(fmt::format("BLEU {:.2f}, chrF++ {:.2f}, TER {:.2f}, METEOR {:.2f}", clean[0],
                                                 clean[1], clean[2], clean[3]))));
}

TEST(Score, RemarksOnOutputsInAnotherScript) {
    EXPECT_THAT(remarks_of(scores_of({"Vela is the capital."}, {{"Вела — столица страны Alba."}})),
                ElementsAre(HasSubstr("mostly in Latin script and the references in Cyrillic")));
    EXPECT_THAT(remarks_of(scores_of({"Столица страны — Vela."}, {{"Вела — столица страны."}})), IsEmpty());
}

TEST(Score, FollowsEachProfileOnShortTexts) {
    EXPECT_THAT(metric_in(scores_of({"Ie"}, {{"Ie"}}, Profile::sacrebleu), MetricKind::chrf).total(), about(100));
    EXPECT_THAT(metric_in(scores_of({"Ie"}, {{"Ie"}}, Profile::webnlg_2023), MetricKind::chrf).total(), about(37.5));
}

TEST(Score, AveragesTerOverWordsOrOverSegments) {
    const std::vector<std::string> outputs{"a x", "b c d e f g h i"};
    const References references{{"a b"}, {"b c d e f g h i"}};
    EXPECT_THAT(metric_in(scores_of(outputs, references, Profile::sacrebleu), MetricKind::ter).total(), about(10));
    EXPECT_THAT(metric_in(scores_of(outputs, references, Profile::webnlg_2023), MetricKind::ter).total(), about(25));
}

TEST(Score, ScoresAChoiceOfSegmentsAsIfTheyWereAll) {
    const SystemScores all = scores_of({"a b c d x", "q r s", "e f g h"}, {{"a b c d e"}, {"t u"}, {"e f g h i j"}});
    const SystemScores chosen = scores_of({"a b c d x", "e f g h"}, {{"a b c d e"}, {"e f g h i j"}});
    for (const MetricKind kind : default_metrics) {
        const MetricScore& scored = metric_in(all, kind);
        const std::vector<SegmentCounts> counts{scored.counts()[0], scored.counts()[2]};
        EXPECT_EQ(scored.of_sum(sum_of(counts)), metric_in(chosen, kind).total());
    }
}

TEST(Score, GivesTheCountsThatItsScoresComeFrom) {
    for (const MetricScore& metric :
         scores_of({"a b c d x", "q", "e f g h"}, {{"a b c d e"}, {}, {"e f g h i"}}).scores) {
        EXPECT_THAT(metric.counts()[1], IsEmpty());
        EXPECT_EQ(metric.counts()[0].size(), metric.counts()[2].size());
        EXPECT_EQ(metric.of_sum(sum_of(metric.counts())), metric.total());
    }
}

TEST(Score, KeepsTheOrderOfSystemsAndMetrics) {
    ScoreRequest request = request_for({"a b c d"}, {{"a b c d"}});
    request.systems.push_back({.name = "theirs", .texts = {"w x y z"}});
    request.metrics = {MetricKind::ter, MetricKind::bleu};
    const ScoreReport report = score(request, {});
    EXPECT_THAT(totals_of(report.systems.at(0)), ElementsAre(0, about(100)));
    EXPECT_EQ(report.systems.at(1).name, "theirs");
    EXPECT_THAT(totals_of(report.systems.at(1)), ElementsAre(100, 0));
}

TEST(Score, StopsWhenAsked) {
    std::stop_source stop; // NOLINT(misc-const-correctness): asking to stop is const only in GCC's library
    const Monitor monitor{.on_progress = [&stop](const Progress&) { stop.request_stop(); }, .stop = stop.get_token()};
    EXPECT_THROW(score(request_for({"a"}, {{"a"}}), monitor), Cancelled);
}

TEST(LineUp, TakesTheEntriesThatEverySystemHas) {
    const auto entry = [](std::uint64_t id, const std::string& text) {
        return Entry{.id = EntryId{id},
                     .texts = {{.language = "en", .content = "English"}, {.language = "cy", .content = text}}};
    };
    const Corpus corpus{entry(7, "un"), entry(5, "dau"), entry(3, "tri")};
    const std::vector systems{
        std::make_shared<const System>(
            System{.name = "full",
                   .outputs = {{EntryId{3}, {.text = "c"}}, {EntryId{5}, {.text = "b"}}, {EntryId{7}, {.text = "a"}}}}),
        std::make_shared<const System>(System{
            .name = "partial",
            .outputs = {{EntryId{3}, {.text = "C"}}, {EntryId{7}, {.text = "A"}}, {EntryId{9}, {.text = "gone"}}}})};

    const Comparison comparison = line_up(corpus, systems, "cy");
    EXPECT_THAT(comparison.positions, ElementsAre(0, 2));
    EXPECT_THAT(comparison.request.references, ElementsAre(ElementsAre("un"), ElementsAre("tri")));
    EXPECT_THAT(comparison.request.systems.at(0).texts, ElementsAre("a", "c"));
    EXPECT_THAT(comparison.request.systems.at(1).texts, ElementsAre("A", "C"));
}

} // namespace
} // namespace verbena
