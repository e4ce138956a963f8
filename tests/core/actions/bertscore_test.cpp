#include "actions/scoring/score.h"
#include "base/json.h"
#include "support/support.h"

#include <numeric>

namespace verbena {
namespace {

using testing::HasSubstr;

class BertScoreTest : public testing::Test {
protected:
    static ScoreRequest request_for(std::vector<std::string> outputs, References references,
                                    const std::string& model = "bert") {
        return {.systems = {{.name = "ours", .texts = std::move(outputs)}},
                .references = std::move(references),
                .language = "en",
                .metrics = {bertscore_metrics.begin(), bertscore_metrics.end()},
                .bertscore = {.model = test_data("models") / model, .layer = 2},
                .hardware = {.precision = Precision::fp32}};
    }

    /// Of the first system.
    static MetricScore scored(const ScoreRequest& request, MetricKind kind = MetricKind::bertscore) {
        const ScoreReport report = score(request, {});
        for (const UnavailableMetric& metric : report.unavailable) {
            throw Error(metric.reason);
        }
        return *report.systems.at(0).find(kind);
    }

    const TemporaryFolder folder;
    const ScopedVariable cache{"XDG_CACHE_HOME", folder / "cache"};
    const ScopedVariable hub{"HF_HUB_CACHE", folder / "hub"};
    const ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
};

TEST_F(BertScoreTest, IsThatOfBertScoreForEachSegmentAndTheirMeanForAll) {
    for (const std::string model : {"bert", "roberta"}) {
        const Json pairs = read_json(test_data("models") / model / "expected.json").at("pairs");
        ScoreRequest request = request_for({}, {}, model);
        for (const Json& pair : pairs) {
            request.systems[0].texts.push_back(pair.at("candidate"));
            request.references.push_back({pair.at("reference").get<std::string>()});
        }
        for (const auto& [kind, key] :
             {std::pair(MetricKind::bertscore, "f1"), std::pair(MetricKind::bertscore_precision, "precision"),
              std::pair(MetricKind::bertscore_recall, "recall")}) {
            const MetricScore scores = scored(request, kind);
            std::vector<double> expected;
            for (std::size_t segment = 0; segment < pairs.size(); ++segment) {
                if (const std::optional<double> found = scores.of_segment(segment)) {
                    EXPECT_NEAR(*found, expected.emplace_back(100 * pairs[segment].at(key).get<double>()), 0.001);
                }
            }
            EXPECT_NEAR(scores.total(),
                        std::reduce(expected.begin(), expected.end()) / static_cast<double>(expected.size()), 0.001);
            EXPECT_THAT(scores.signature(), HasSubstr("|model:" + model + "|layer:2|idf:no|rescale:no|"));
        }
    }
}

TEST_F(BertScoreTest, TakesEachPartAtItsOwnBestReference) {
    const std::string output = "Ana is the mayor of Vela.";
    const std::vector<std::string> references{"Ana is the mayor", output + " Mirn has an airport and a long runway."};
    const ScoreRequest request = request_for({output, output, output}, {{references[0]}, {references[1]}, references});
    const MetricScore precision = scored(request, MetricKind::bertscore_precision);
    const MetricScore recall = scored(request, MetricKind::bertscore_recall);
    EXPECT_GT(precision.of_segment(1), precision.of_segment(0));
    EXPECT_EQ(precision.of_segment(2), precision.of_segment(1));
    EXPECT_GT(recall.of_segment(0), recall.of_segment(1));
    EXPECT_EQ(recall.of_segment(2), recall.of_segment(0));
}

TEST_F(BertScoreTest, IsZeroForAnEmptyOutput) {
    const ScoreRequest request = request_for({" ", "Ana is the mayor."}, {{"Vela"}, {"Ana is the mayor."}});
    for (const MetricKind kind : bertscore_metrics) {
        EXPECT_EQ(scored(request, kind).of_segment(0), 0);
        EXPECT_NEAR(scored(request, kind).total(), 50, 0.001);
    }
    EXPECT_EQ(scored(request_for({""}, {{"Vela"}})).total(), 0);
}

TEST_F(BertScoreTest, IsNotAvailableWithoutItsModelWhileOtherMetricsAre) {
    ScoreRequest request = request_for({"a b c d"}, {{"a b c d"}});
    request.bertscore = {};
    request.metrics.push_back(MetricKind::bleu);
    const ScoreReport report = score(request, {});
    ASSERT_EQ(report.unavailable.size(), 3);
    EXPECT_THAT(report.unavailable.back().reason.text(), HasSubstr("FacebookAI/roberta-large"));
    EXPECT_EQ(report.systems.at(0).find(MetricKind::bertscore), nullptr);
    EXPECT_NEAR(report.systems.at(0).find(MetricKind::bleu)->total(), 100, 0.001);
}

TEST_F(BertScoreTest, RefusesTheWrongModelOrLayer) {
    EXPECT_THAT([] { scored(request_for({"a"}, {{"a"}}, "t5-tied")); }, fails_with("t5-tied is no BERT"));
    EXPECT_THAT([] { scored(request_for({"a"}, {{"a"}}, "absent")); }, fails_with("There is no model", "absent"));
    ScoreRequest request = request_for({"a"}, {{"a"}});
    request.bertscore.layer = 4;
    EXPECT_THAT([&] { scored(request); }, fails_with("no layer 4", "0 to 3"));
}

TEST_F(BertScoreTest, NeedsNoWorkerForPairsThatItHasMeasured) {
    ScoreRequest request = request_for({"Ana is the mayor."}, {{"Vela has a mayor."}});
    const double first = scored(request).total();

    // No job can be started from here on.
    write_file(folder / "file", "");
    const ScopedVariable nowhere("TMPDIR", folder / "file");
    EXPECT_EQ(scored(request).total(), first);
    request.bertscore.layer = 1;
    EXPECT_ANY_THROW(scored(request));
}

TEST_F(BertScoreTest, TakesItsModelFromTheLanguageAndItsLayerFromTheModel) {
    EXPECT_EQ(default_encoder("en-GB"), "FacebookAI/roberta-large");
    EXPECT_EQ(default_encoder("cy"), "google-bert/bert-base-multilingual-cased");
    EXPECT_EQ(encoder_name({}, "en"), "roberta-large");
    EXPECT_EQ(encoder_name({.model = "someone/roberta-large"}, "en"), "someone/roberta-large");
    Json config = read_json(test_data("models/roberta/config.json"));
    config["num_hidden_layers"] = 12;
    for (const auto& [name, layer] : {std::pair("roberta-base/", 10), std::pair("my-encoder", 9)}) {
        write_file(folder / name / "config.json", config.dump());
        EXPECT_EQ(find_embedder({.model = folder / name}, "en", {}).layer, layer);
    }
}

} // namespace
} // namespace verbena
