#include "base/version.h"
#include "metrics/metric.h"
#include "metrics/words.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

double score_of(MetricKind kind, Profile profile, const std::string& output, const std::string& reference) {
    const auto metric = make_metric(kind, profile, "en", {{reference}});
    return metric->score(sum_of(metric->count({&output, 1}, {})));
}

TEST(Signature, NamesTheProfileTheReferencesAndTheSettings) {
    EXPECT_EQ(make_metric(MetricKind::bleu, Profile::sacrebleu, "en", {{"a"}, {"b", "c"}})->signature(),
              "profile:sacrebleu|nrefs:1-2|case:mixed|eff:no|tok:13a|smooth:exp|verbena:" + std::string(version()));
    EXPECT_THAT(make_metric(MetricKind::ter, Profile::webnlg_2023, "ru-RU", {{"a"}})->signature(),
                HasSubstr("nrefs:1|case:mixed|tok:razdel"));
    EXPECT_THAT(make_metric(MetricKind::ter, Profile::webnlg_2023, "rup", {{"a"}})->signature(), HasSubstr("tok:nltk"));
}

TEST(Chrf, SeesANoBreakSpaceOnlyAsTheChallengeDid) {
    EXPECT_DOUBLE_EQ(score_of(MetricKind::chrf, Profile::sacrebleu, "tá 5 km ann", "tá 5\u00A0km ann"), 100);
    EXPECT_LT(score_of(MetricKind::chrf, Profile::webnlg_2023, "tá 5 km ann", "tá 5\u00A0km ann"), 90);
}

TEST(Chrf, TellsApartCharactersThatDifferOnlyInTheirHighBits) {
    EXPECT_EQ(score_of(MetricKind::chrf, Profile::sacrebleu, "\U00100061\U00010062", "ab"), 0);
}

TEST(Ter, SaysWhenItsSearchWasCutShort) {
    // Every word has a hundred matches, and a hundred shifts are needed.
    std::string output;
    std::string reference;
    for (int turn = 0; turn < 100; ++turn) {
        output += "a b c d e ";
        reference += "a b d c e ";
    }
    const auto metric = make_metric(MetricKind::ter, Profile::webnlg_2023, "en", {{reference}, {"a b"}});
    const std::vector<SegmentCounts> counts = metric->count(std::vector<std::string>{output, "b a"}, {});
    EXPECT_THAT(metric->remark_on(sum_of(counts)).value().text(), HasSubstr("may be too high: 1 of the texts"));
    EXPECT_EQ(metric->remark_on(counts[1]), std::nullopt);
}

TEST(Words, KeepTheStopOfInitialsAbbreviationsAndOrdinals) {
    EXPECT_THAT(nltk_words("St. Ann met J. Roe on 3. may. Then 4. Done."),
                ElementsAre("St.", "Ann", "met", "J.", "Roe", "on", "3.", "may", ".", "Then", "4", ".", "Done", "."));
}

} // namespace
} // namespace verbena
