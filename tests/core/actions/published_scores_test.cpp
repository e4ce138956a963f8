// The challenge's outputs against the scores that its scorer and sacreBLEU gave them.
#include "actions/scoring/score.h"
#include "base/platform.h"
#include "readers/read_corpus.h"
#include "support/support.h"
#include "text/lines.h"
#include "text/slips.h"
#include "text/unicode.h"

#include <charconv>
#include <map>
#include <sstream>

namespace verbena {
namespace {

using PublishedRow = std::map<std::string, std::string>;

std::vector<PublishedRow> published_rows(const std::string& language) {
    const std::vector<std::string> lines = read_lines(real_data().value() / "expected/scores.tsv");
    std::vector<PublishedRow> rows;
    for (const std::string& line : std::span(lines).subspan(1)) {
        PublishedRow row;
        std::istringstream cells(line);
        for (const std::string_view column : split_at_spaces(lines.front())) {
            std::getline(cells, row[std::string(column)], '\t');
        }
        if (row.at("lang") == language) {
            rows.push_back(row);
        }
    }
    return rows;
}

double figure_in(const PublishedRow& row, const std::string& column) {
    const std::string& cell = row.at(column);
    double figure = -1;
    std::from_chars(cell.data(), cell.data() + cell.size(), figure);
    return figure;
}

References published_references(const fs::path& data, const std::string& language) {
    References references;
    if (const fs::path folder = data / "webnlg-3.0" / language / "test"; fs::exists(folder)) {
        const std::array files{folder / ("rdf-to-text-generation-test-data-with-refs-" + language + ".xml")};
        for (const Entry& entry : read_corpus(files, BadFiles::fail, {})) {
            references.push_back(references_of(entry, language));
        }
    }
    for (const auto& file : fs::directory_iterator(data / "webnlg-2023" / "test-references")) {
        if (file.path().filename().string().starts_with(language)) {
            const std::vector<std::string> lines = read_lines(file);
            references.resize(std::max(references.size(), lines.size()));
            for (std::size_t line = 0; line < lines.size(); ++line) {
                references[line].push_back(lines[line]);
            }
        }
    }
    return references;
}

ScoreRequest published_request(const std::string& language, std::span<const PublishedRow> rows) {
    const fs::path data = real_data().value() / "data";
    ScoreRequest request{
        .references = published_references(data, language), .language = language, .wants_side_scores = false};
    for (const PublishedRow& row : rows) {
        const std::string& name = row.at("system");
        request.systems.push_back({.name = name, .texts = read_lines(data / "outputs" / language / (name + ".txt"))});
    }
    return request;
}

class PublishedScores : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (!real_data()) {
            GTEST_SKIP() << "needs VERBENA_REAL_DATA";
        }
    }

    const TemporaryFolder folder;
    const ScopedVariable cache{"XDG_CACHE_HOME", folder.path()};
};

TEST_P(PublishedScores, AreReproducedInBothProfiles) {
    const ScopedVariable no_package("VERBENA_METEOR_DATA", std::nullopt);
    const std::vector<PublishedRow> rows = published_rows(GetParam());
    ASSERT_FALSE(rows.empty());
    ScoreRequest request = published_request(GetParam(), rows);
    const ScoreReport challenge = score(request, {});
    request.profile = Profile::sacrebleu;
    const ScoreReport sacrebleu = score(request, {});
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const PublishedRow& row = rows[index];
        SCOPED_TRACE(row.at("system"));
        EXPECT_NEAR(challenge.systems[index].scores[0].total(), figure_in(row, "bleu"), 0.01);
        EXPECT_NEAR(challenge.systems[index].scores[1].total(), figure_in(row, "chrf++"), 0.01);
        // The scorer's NLTK splits sentences with a trained model.
        EXPECT_NEAR(challenge.systems[index].scores[2].total(), figure_in(row, "ter"), 0.1);
        EXPECT_NEAR(challenge.systems[index].scores[3].total(), figure_in(row, "meteor"), 0.1);
        EXPECT_NEAR(sacrebleu.systems[index].scores[0].total(), figure_in(row, "bleu"), 0.01);
        EXPECT_NEAR(sacrebleu.systems[index].scores[1].total(), figure_in(row, "sacrebleu_chrf++"), 0.01);
        EXPECT_NEAR(sacrebleu.systems[index].scores[2].total(), figure_in(row, "sacrebleu_ter"), 0.01);
    }
}

using PublishedScoresWithDownloads = PublishedScores;

TEST_F(PublishedScoresWithDownloads, OfMeteorWithItsParaphrasesAreReproduced) {
    if (!environment("VERBENA_METEOR_DATA")) {
        GTEST_SKIP() << "needs VERBENA_METEOR_DATA";
    }
    const std::vector<PublishedRow> rows = published_rows("en");
    ScoreRequest request = published_request("en", rows);
    request.metrics = {MetricKind::meteor};
    const ScoreReport report = score(request, {});
    for (std::size_t index = 0; index < rows.size(); ++index) {
        EXPECT_NEAR(report.systems[index].scores.at(0).total(), figure_in(rows[index], "meteor_with_paraphrases"), 0.1);
    }
}

TEST_F(PublishedScoresWithDownloads, OfBertScoreAreReproduced) {
    if (!environment("VERBENA_TEST_HUB")) {
        GTEST_SKIP() << "Set VERBENA_TEST_HUB=1 to download bert-base-multilingual-cased.";
    }
    const auto scores_of = [](const std::string& language, const std::string& system) {
        ScoreRequest request = published_request(language, std::vector<PublishedRow>{{{"system", system}}});
        request.metrics = {bertscore_metrics.begin(), bertscore_metrics.end()};
        return score(request, {}).systems.at(0).scores;
    };
    const auto about = [](double figure) {
        return testing::Property(&MetricScore::total, testing::DoubleNear(figure, 0.05));
    };
    // Precision, recall and F1, by bert-score 0.3.13.
    EXPECT_THAT(scores_of("ru", "Interno"), testing::ElementsAre(about(92.065), about(91.319), about(91.612)));
    EXPECT_THAT(scores_of("cy", "CUNI-Wue"), testing::ElementsAre(about(79.269), about(78.474), about(78.829)));
}

TEST_P(PublishedScores, AreNotGivenToOutputsThatSlip) {
    const ScoreRequest request = published_request(GetParam(), published_rows(GetParam()));
    std::vector<std::string> clues;
    clues.reserve(request.references.size());
    for (const std::vector<std::string>& references : request.references) {
        clues.push_back(references.at(0));
    }
    const auto near_line = [](std::size_t line) {
        return testing::Field(&Slip::line, testing::AllOf(testing::Ge(line - 1), testing::Le(line + 1)));
    };
    for (auto [name, lines] : request.systems) {
        EXPECT_THAT(find_slips(lines, clues), testing::IsEmpty()) << name;
        lines.erase(lines.begin() + 300);
        EXPECT_THAT(find_slips(lines, clues), testing::ElementsAre(near_line(300))) << name;
        lines.insert(lines.begin() + 900, "");
        EXPECT_THAT(find_slips(lines, clues), testing::ElementsAre(near_line(300), near_line(900))) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, PublishedScores, testing::Values("br", "cy", "en", "ga", "mt", "ru"),
                         [](const auto& language) { return language.param; });

} // namespace
} // namespace verbena
