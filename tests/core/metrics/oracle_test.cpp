// Against what the published tools made of some model-written texts: see tests/oracles/metric_scores.py.
#include "base/json.h"
#include "metrics/metric.h"
#include "metrics/words.h"
#include "support/support.h"

namespace verbena {
namespace {

Json oracle_sets() {
    return read_json(test_data("metrics/expected.json"));
}

void expect_words(const Json& set, const std::string& field, WordTokenizer tokenize) {
    const References texts = set.at("texts");
    const References expected = set.at(field);
    for (std::size_t segment = 0; segment < texts.size(); ++segment) {
        for (std::size_t text = 0; text < texts[segment].size(); ++text) {
            EXPECT_EQ(tokenize(texts[segment][text]), plain_words(expected[segment][text]));
        }
    }
}

TEST(Words, AreThoseOfMteval) {
    for (const Json& set : oracle_sets()) {
        expect_words(set, "mteval_words", mteval_words);
    }
}

TEST(Words, AreThoseOfNltkAndRazdel) {
    for (const Json& set : oracle_sets()) {
        expect_words(set, "challenge_words", set.at("language") == "ru" ? razdel_words : nltk_words);
    }
}

class Oracle : public testing::TestWithParam<std::tuple<MetricKind, Profile>> {};

TEST_P(Oracle, GivesTheSameScoreForEachSegmentAndForAll) {
    const auto [kind, profile] = GetParam();
    for (const Json& set : oracle_sets()) {
        std::vector<std::string> outputs;
        References references;
        for (const std::vector<std::string>& texts : set.at("texts").get<References>()) {
            outputs.push_back(texts.front());
            references.emplace_back(texts.begin() + 1, texts.end());
        }
        const auto metric = make_metric(kind, profile, set.at("language").get<std::string>(), references);
        const std::vector<SegmentCounts> counts = metric->count(outputs, {});

        const Json& expected = set.at(name_of(profile)).at(name_of(kind));
        const std::vector<double> of_segments = expected.at("segments");
        EXPECT_NEAR(metric->score(sum_of(counts)), expected.at("total").get<double>(), 1e-9) << outputs.front();
        for (std::size_t segment = 0; segment < outputs.size(); ++segment) {
            EXPECT_NEAR(metric->segment_score(counts[segment]), of_segments.at(segment), 1e-9) << outputs[segment];
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Metrics, Oracle,
                         testing::Combine(testing::Values(MetricKind::bleu, MetricKind::chrf, MetricKind::ter),
                                          testing::Values(Profile::webnlg_2023, Profile::sacrebleu)));

} // namespace
} // namespace verbena
