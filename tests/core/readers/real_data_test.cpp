#include "corpus/selection.h"
#include "corpus/shape.h"
#include "corpus/statistics.h"
#include "readers/read_corpus.h"
#include "support/support.h"

#include <algorithm>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Pair;

class RealCorpora : public testing::Test {
protected:
    void SetUp() override {
        if (!real_data()) {
            GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
        }
    }

    static Corpus read(std::vector<fs::path> paths) {
        for (fs::path& path : paths) {
            path = *real_data() / "data" / path;
        }
        return read_corpus(paths, BadFiles::fail, {});
    }

    static bool same_triples(const Corpus& one, const Corpus& other) {
        return std::ranges::equal(one, other, {}, &Entry::triples, &Entry::triples);
    }
};

TEST_F(RealCorpora, HaveThePublishedCounts) {
    EXPECT_THAT(count_corpus(read({"webnlg-3.0/en"})).entries_by_subset,
                ElementsAre(Pair(Subset::train, 13211), Pair(Subset::dev, 1667), Pair(Subset::test, 1779)));
    EXPECT_THAT(count_corpus(read({"webnlg-3.0/ru"})).entries_by_subset,
                ElementsAre(Pair(Subset::train, 5573), Pair(Subset::dev, 790), Pair(Subset::test, 1102)));
    const CorpusStatistics russian = count_corpus(read({"webnlg-2023/dev/ru_dev.xml"}));
    EXPECT_EQ(russian.entries, 790);
    EXPECT_EQ(russian.triples, 2393);
    EXPECT_THAT(russian.texts, ElementsAre(Pair("en", 2065), Pair("ru", 2065)));
}

TEST_F(RealCorpora, HaveTheRightCountsInEveryShape) {
    struct Counts {
        const char* name;
        std::size_t entries;
        std::size_t triples;
        std::map<std::string, std::size_t> texts;
    };
    const std::vector<Counts> corpora = {
        {.name = "webnlg-3.0/en/train", .entries = 13211, .triples = 38399, .texts = {{"en", 35426}}},
        {.name = "webnlg-3.0/en/dev", .entries = 1667, .triples = 4841, .texts = {{"en", 4464}}},
        {.name = "webnlg-3.0/en/test", .entries = 1779, .triples = 5639, .texts = {{"en", 5150}}},
        {.name = "webnlg-3.0/ru/train", .entries = 5573, .triples = 16885, .texts = {{"en", 14630}, {"ru", 14630}}},
        {.name = "webnlg-3.0/ru/dev", .entries = 790, .triples = 2393, .texts = {{"en", 2065}, {"ru", 2065}}},
        {.name = "webnlg-3.0/ru/test", .entries = 1102, .triples = 3342, .texts = {{"ru", 2780}}},
        {.name = "webnlg-2023/dev/br_dev.xml", .entries = 1399, .triples = 4140, .texts = {{"br", 1399}, {"en", 3768}}},
        {.name = "webnlg-2023/dev/cy_dev.xml", .entries = 1665, .triples = 4836, .texts = {{"cy", 1665}, {"en", 4459}}},
        {.name = "webnlg-2023/dev/ga_dev.xml", .entries = 1665, .triples = 4836, .texts = {{"en", 4459}, {"ga", 1665}}},
        {.name = "webnlg-2023/dev/mt_dev.xml", .entries = 1665, .triples = 4836, .texts = {{"en", 4459}, {"mt", 1665}}},
        {.name = "webnlg-2023/nllb-dev/new_cy_dev.tsv",
         .entries = 1665,
         .triples = 4836,
         .texts = {{"cy", 4459}, {"en", 4459}}},
        {.name = "webnlg-2023/nllb-dev/new_ga_dev.tsv",
         .entries = 1665,
         .triples = 4836,
         .texts = {{"en", 4459}, {"ga", 4459}}},
        {.name = "webnlg-2023/nllb-dev/new_mt_dev.tsv",
         .entries = 1665,
         .triples = 4836,
         .texts = {{"en", 4459}, {"mt", 4459}}},
        {.name = "webnlg-2023/nllb-dev/new_ru_dev.tsv",
         .entries = 790,
         .triples = 2393,
         .texts = {{"en", 2065}, {"ru", 2065}}},
        {.name = "dialects/dart-dev.xml", .entries = 2768, .triples = 10466, .texts = {{"en", 6980}}},
        {.name = "dialects/enriched-1.6-en.xml", .entries = 24, .triples = 72, .texts = {{"en", 55}}},
        {.name = "dialects/italian.xml",
         .entries = 24,
         .triples = 72,
         .texts = {{"en", 55}, {"it", 55}, {"it-PE", 55}}},
        {.name = "dialects/long-inputs.xml", .entries = 10, .triples = 1834, .texts = {{"ga", 10}}},
        {.name = "dialects/enriched-1.6-de.xml", .entries = 24, .triples = 72, .texts = {{"de", 55}}},
        {.name = "dialects/challenge-2017-dev.json", .entries = 872, .triples = 2563, .texts = {{"en", 2268}}},
        {.name = "dialects/dart-dev.json", .entries = 2768, .triples = 10466, .texts = {{"en", 6980}}},
        {.name = "dialects/gem-en.json", .entries = 5, .triples = 5, .texts = {{"en", 9}}},
        {.name = "dialects/gem-ru.json", .entries = 5, .triples = 5, .texts = {{"ru", 9}}},
    };
    for (const Counts& expected : corpora) {
        const CorpusStatistics counted = count_corpus(read({expected.name}));
        EXPECT_EQ(std::tie(counted.entries, counted.triples, counted.texts),
                  std::tie(expected.entries, expected.triples, expected.texts))
            << expected.name;
    }
}

TEST_F(RealCorpora, AgreeAcrossFormats) {
    EXPECT_EQ(count_corpus(read({"dialects/dart-dev.json", "dialects/dart-dev.xml"})),
              count_corpus(read({"dialects/dart-dev.xml"})));
    EXPECT_TRUE(same_triples(read({"webnlg-2023/nllb-dev/new_cy_dev.tsv"}), read({"webnlg-2023/dev/cy_dev.xml"})));
}

TEST_F(RealCorpora, HaveTheOfficialLabels) {
    std::map<Familiarity, int> counts;
    for (const Entry& entry : read({"webnlg-3.0/en/test"})) {
        counts[entry.familiarity] += has_references(entry, "en") ? 1 : 0;
    }
    EXPECT_THAT(counts, ElementsAre(Pair(Familiarity::seen, 490), Pair(Familiarity::unseen_entities, 393),
                                    Pair(Familiarity::unseen_category, 896)));
}

TEST_F(RealCorpora, KeepEachTestSetInOrderInsideTheWholeRelease) {
    const Corpus test_sets = entries_in(read({"webnlg-3.0"}), Subset::test);
    EXPECT_TRUE(entries_with_texts(test_sets, "en") == read({"webnlg-3.0/en/test"}));
    EXPECT_TRUE(same_triples(entries_with_texts(test_sets, "ru"), read({"webnlg-3.0/ru/test"})));
}

TEST_F(RealCorpora, MergeTranslationsWithoutRepeatingTheEnglish) {
    const Corpus all = read({"webnlg-2023/dev/br_dev.xml", "webnlg-2023/dev/cy_dev.xml", "webnlg-2023/dev/ga_dev.xml",
                             "webnlg-2023/dev/mt_dev.xml", "webnlg-3.0/en/dev"});
    const Corpus english = read({"webnlg-3.0/en/dev"});
    EXPECT_TRUE(same_triples(all, english));
    EXPECT_EQ(count_corpus(all).texts.at("en"), count_corpus(english).texts.at("en"));
}

TEST_F(RealCorpora, KeepEachTranslationInItsOrder) {
    const Corpus all = read({"webnlg-2023/dev"});
    EXPECT_EQ(all.size(), 1665 + 790);
    for (const std::string language : {"br", "cy", "ga", "mt", "ru"}) {
        const Corpus alone = read({"webnlg-2023/dev/" + language + "_dev.xml"});
        EXPECT_TRUE(same_triples(entries_with_texts(all, language), entries_with_texts(alone, language))) << language;
    }
}

TEST_F(RealCorpora, HaveTheShapesThatWeWorkOut) {
    const Corpus corpus = read({"webnlg-3.0"});
    const auto agreeing = std::ranges::count_if(corpus, [](const Entry& entry) {
        const Shape shape = shape_of(entry.triples);
        return shape.tree == entry.shape && shape.type == entry.shape_type;
    });
    EXPECT_GT(static_cast<double>(agreeing), 0.99 * static_cast<double>(corpus.size()));
}

TEST_F(RealCorpora, AreRefusedWhereTheyAreBroken) {
    EXPECT_THAT([] { read({"dialects/portuguese-bare-ampersands.xml"}); }, fails_with("line 14019", "well-formed"));
    EXPECT_THAT([] { read({"dialects/text-to-rdf-output.xml"}); }, fails_with("line 1", "no input triples"));
    for (const char* other : {"interno", "human-ratings-2020", "outputs", "webnlg-2023/test-references"}) {
        EXPECT_THAT([other] { read({other}); }, fails_with("holds no corpus"));
    }
}

} // namespace
} // namespace verbena
