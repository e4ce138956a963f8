// The challenge's outputs against the scores that its scorer and sacreBLEU gave them.
#include "actions/scoring/score.h"
#include "readers/read_corpus.h"
#include "support/support.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <charconv>
#include <map>
#include <sstream>

namespace verbena {
namespace {

using PublishedRow = std::map<std::string, std::string>;

std::vector<PublishedRow> published_rows(const fs::path& table, const std::string& language) {
    const std::vector<std::string> lines = read_lines(table);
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

class PublishedScores : public testing::TestWithParam<std::string> {};

TEST_P(PublishedScores, AreReproducedInBothProfiles) {
    const auto root = real_data();
    if (!root) {
        GTEST_SKIP() << "needs VERBENA_REAL_DATA";
    }
    const std::string& language = GetParam();
    const std::vector<PublishedRow> rows = published_rows(*root / "expected" / "scores.tsv", language);
    ASSERT_FALSE(rows.empty());
    ScoreRequest request{.references = published_references(*root / "data", language), .language = language};
    for (const PublishedRow& row : rows) {
        const std::string& name = row.at("system");
        request.systems.push_back(
            {.name = name, .texts = read_lines(*root / "data/outputs" / language / (name + ".txt"))});
    }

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
        EXPECT_NEAR(sacrebleu.systems[index].scores[0].total(), figure_in(row, "bleu"), 0.01);
        EXPECT_NEAR(sacrebleu.systems[index].scores[1].total(), figure_in(row, "sacrebleu_chrf++"), 0.01);
        EXPECT_NEAR(sacrebleu.systems[index].scores[2].total(), figure_in(row, "sacrebleu_ter"), 0.01);
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, PublishedScores, testing::Values("br", "cy", "en", "ga", "mt", "ru"),
                         [](const auto& language) { return language.param; });

} // namespace
} // namespace verbena
