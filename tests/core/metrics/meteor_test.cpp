#include "base/json.h"
#include "metrics/metric.h"
#include "support/support.h"

#include <zip.h>

namespace verbena {
namespace {

using testing::HasSubstr;
using testing::Not;

class MeteorTest : public testing::Test {
protected:
    static std::unique_ptr<Metric> english(const std::string& reference, const std::optional<fs::path>& data = {}) {
        return make_metric(MetricKind::meteor, Profile::webnlg_2023, "en", {{reference}}, data);
    }

    static double score_by(const Metric& metric, const std::string& output) {
        return metric.score(metric.count_segment(output, 0, {}));
    }

    /// Only the package's paraphrases match these two whole.
    static double score_of_paraphrase(const std::optional<fs::path>& data) {
        return score_by(*english("Vela lies in Alba", data), "Vela is located in Alba");
    }

    const fs::path package = test_data("metrics/meteor");
    const TemporaryFolder folder;
    const ScopedVariable cache{"XDG_CACHE_HOME", folder / "cache"};
    const ScopedVariable no_package{"VERBENA_METEOR_DATA", std::nullopt};
};

// See tests/oracles/meteor_scores.py.
TEST_F(MeteorTest, GivesTheJavaProgramsScoreForEachSegmentAndForAll) {
    for (const Json& set : read_json(test_data("metrics/meteor.json"))) {
        std::vector<std::string> outputs;
        References references;
        for (const std::vector<std::string>& texts : set.at("texts").get<References>()) {
            outputs.push_back(texts.front());
            references.emplace_back(texts.begin() + 1, texts.end());
        }
        const auto metric =
            make_metric(MetricKind::meteor, Profile::webnlg_2023, set.at("language").get<std::string>(), references,
                        set.at("package").get<bool>() ? std::optional(package) : std::nullopt);
        SCOPED_TRACE(metric->signature());
        const std::vector<SegmentCounts> counts = metric->count(outputs, {});
        EXPECT_NEAR(metric->score(sum_of(counts)), set.at("total").get<double>(), 1e-9);
        for (std::size_t segment = 0; segment < outputs.size(); ++segment) {
            EXPECT_NEAR(metric->segment_score(counts[segment]), set.at("segments").at(segment).get<double>(), 1e-9)
                << outputs[segment];
        }
    }
}

TEST_F(MeteorTest, SaysWhatItMatchesAndWhoseWordsItUses) {
    const auto signature = [](std::string_view language, const std::optional<fs::path>& data) {
        return make_metric(MetricKind::meteor, Profile::sacrebleu, language, {{"a"}}, data)->signature();
    };
    EXPECT_THAT(signature("en-GB", {}), HasSubstr("|lang:en|norm:yes|match:exact+stem+synonym|function:verbena|"));
    EXPECT_THAT(signature("en", package), HasSubstr("|match:exact+stem+synonym+paraphrase|function:meteor|"));
    EXPECT_THAT(signature("ru", {}), HasSubstr("|tok:razdel|lang:ru|norm:yes|match:exact+stem|"));
    EXPECT_THAT(signature("cy", package), HasSubstr("|tok:nltk|lang:other|norm:no|match:exact|"));
}

TEST_F(MeteorTest, SaysThatWordNetIsMissing) {
    const auto with = english("a large car");
    const ScopedVariable wordnet("WNSEARCHDIR", folder.path());
    const auto without = english("a large car");
    EXPECT_LT(score_by(*without, "a big car"), score_by(*with, "a big car"));
    EXPECT_THAT(without->signature(), HasSubstr("|match:exact+stem|"));
    EXPECT_THAT(without->remark_on({}).value().text(), HasSubstr("install wordnet-base"));
    EXPECT_EQ(with->remark_on({}), std::nullopt);
}

TEST_F(MeteorTest, TakesThePackageAsAJarAsItsFolderOrFromTheEnvironment) {
    fs::copy(package / "data", folder / "data");
    zip_t* jar = zip_open((folder / "meteor-1.5.jar").c_str(), ZIP_CREATE, nullptr);
    zip_file_add(jar, "function/english.words",
                 zip_source_file(jar, (package / "function/english.words").c_str(), 0, 0), 0);
    ASSERT_EQ(zip_close(jar), 0);

    const double expected = score_of_paraphrase(package);
    EXPECT_GT(expected, score_of_paraphrase({}));
    EXPECT_EQ(score_of_paraphrase(folder / "meteor-1.5.jar"), expected);
    EXPECT_EQ(score_of_paraphrase(folder.path()), expected);
    const ScopedVariable named("VERBENA_METEOR_DATA", folder.path());
    EXPECT_EQ(score_of_paraphrase({}), expected);
}

TEST_F(MeteorTest, ReadsATableAgainWhenItChanges) {
    fs::copy(package, folder / "meteor", fs::copy_options::recursive);
    const fs::path table = folder / "meteor/data/paraphrase-en.gz";
    const double before = score_of_paraphrase(folder / "meteor");
    EXPECT_FALSE(fs::is_empty(folder / "cache/verbena/meteor"));
    EXPECT_EQ(score_of_paraphrase(folder / "meteor"), before);

    fs::resize_file(*fs::directory_iterator(folder / "cache/verbena/meteor"), 100);
    EXPECT_EQ(score_of_paraphrase(folder / "meteor"), before);

    write_file(table, read_file(table).substr(0, 40));
    EXPECT_THAT([&] { english("a", folder / "meteor"); }, fails_with("paraphrase-en.gz is cut short"));
    fs::remove(table);
    EXPECT_THAT(english("a", folder / "meteor")->signature(), Not(HasSubstr("paraphrase")));
    EXPECT_THAT(english("a", folder / "meteor")->remark_on({}).value().text(), HasSubstr("no paraphrases"));
}

TEST_F(MeteorTest, NeedsNoCache) {
    const double expected = score_of_paraphrase(package);
    write_file(folder / "file", "");
    const ScopedVariable blocked("XDG_CACHE_HOME", folder / "file");
    EXPECT_EQ(score_of_paraphrase(package), expected);
}

TEST_F(MeteorTest, RefusesWhatIsNotThePackage) {
    write_file(folder / "notes.txt", "a");
    for (const fs::path& place : {folder.path(), folder / "notes.txt", folder / "absent"}) {
        EXPECT_THAT([&] { english("a", place); }, fails_with(place.string(), "is not Meteor 1.5"));
    }
}

TEST_F(MeteorTest, AlignsLongTextsAndRefusesThosePastItsLimits) {
    const auto repeated = [](const std::string& words, int times) {
        std::string text;
        for (int turn = 0; turn < times; ++turn) {
            text += words + " ";
        }
        return text;
    };
    // One chunk of 300 words: the recall is three quarters, and the penalty 0.6 / 300^0.2.
    EXPECT_NEAR(score_by(*english(repeated("vela alba", 200)), repeated("vela alba", 150)), 62.98, 0.01);
    std::string numbers;
    for (int number = 0; number < 4500; ++number) {
        numbers += std::to_string(number) + "x ";
    }
    // One chunk of 9,000 words, each of which had a choice.
    EXPECT_NEAR(score_by(*english(numbers + numbers), numbers + numbers + "end"), 90.29, 0.01);
    EXPECT_THAT([&] { english(repeated("vela", 10'001)); }, fails_with("10001 words"));
    EXPECT_THAT([&] { score_by(*english(repeated("vela", 2000)), repeated("vela", 1999)); },
                fails_with("limit of 2000000"));
}

} // namespace
} // namespace verbena
