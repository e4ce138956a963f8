#include "actions/translating/filter_corpus.h"
#include "actions/translating/line_pairs.h"
#include "readers/read_corpus.h"
#include "support/support.h"
#include "text/sentences.h"

#include <fmt/format.h>

namespace verbena {
namespace {

class RealTranslations : public testing::Test {
protected:
    void SetUp() override {
        const std::optional<fs::path> folder = real_data();
        if (!folder) {
            GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
        }
        data = *folder / "data";
    }

    Corpus read(const std::string& name) const {
        return read_corpus(std::array{data / "webnlg-2023" / name}, BadFiles::fail, {});
    }

    /// Hides what the file says of the sources, and lets the entry keep its first `most` translations. Returns the
    /// share of the guesses that name an English text with the same words as the stated one.
    static double share_guessed_right(const Corpus& corpus, std::size_t most) {
        double guesses = 0;
        double right = 0;
        for (const Entry& entry : corpus) {
            Entry hidden;
            for (const std::string& english : references_of(entry, source_language)) {
                hidden.texts.push_back({.language = "en", .content = english});
            }
            const std::size_t first = hidden.texts.size();
            std::vector<std::string> stated;
            // From the back, so that their order gives nothing away.
            for (auto text = entry.texts.rbegin(); text != entry.texts.rend() && stated.size() < most; ++text) {
                if (const std::optional<std::size_t> source = stated_source(entry, *text)) {
                    hidden.texts.push_back({.language = text->language, .content = text->content});
                    stated.push_back(entry.texts[*source].content);
                }
            }
            const std::vector<std::optional<TextSource>> sources = sources_of(hidden);
            for (std::size_t number = 0; number < stated.size(); ++number) {
                const TextSource guess = sources[first + number].value();
                guesses += guess.is_guess ? 1 : 0;
                right += guess.is_guess && hidden.texts[guess.index].content == stated[number] ? 1 : 0;
            }
        }
        fmt::print("{} of {} guesses are right\n", right, guesses);
        return right / guesses;
    }

    fs::path data;
};

TEST_F(RealTranslations, TheFilterFindsTheSilverTextsThatAreCutShort) {
    const FilteredCorpus filtered = filter_corpus(
        read_line_pairs(data / "outputs/en/Amazon_AI.txt", data / "outputs/ga/Baseline-Amazon-Zero.txt", "ga"),
        {.language = "ga"}, {});
    const auto lost_a_sentence = std::ranges::count_if(filtered.entries, [](const Entry& pair) {
        return pair.texts[1].rejection == Rejection::filter &&
               split_sentences(pair.texts[1].content).size() < split_sentences(pair.texts[0].content).size();
    });
    EXPECT_GT(lost_a_sentence, std::ssize(filtered.entries) / 6);
    EXPECT_GT(static_cast<double>(lost_a_sentence), 0.85 * static_cast<double>(filtered.counts.dropped));
}

TEST_F(RealTranslations, TheFilterKeepsNearlyAllHumanTexts) {
    for (const std::string language : {"br", "cy", "ga", "mt", "ru"}) {
        const FilterCounts counts =
            filter_corpus(read("dev/" + language + "_dev.xml"), {.language = language}, {}).counts;
        EXPECT_LT(counts.dropped, counts.texts / 100) << language;
        EXPECT_EQ(counts.guessed_sources == 0, language == "br" || language == "ru") << language;
    }
}

TEST_F(RealTranslations, MostGuessedSourcesAreRight) {
    EXPECT_GT(share_guessed_right(read("nllb-dev/new_cy_dev.tsv"), 100), 0.8);
    EXPECT_GT(share_guessed_right(read("nllb-dev/new_ga_dev.tsv"), 100), 0.8);
    EXPECT_GT(share_guessed_right(read("dev/br_dev.xml"), 1), 0.6);
}

} // namespace
} // namespace verbena
