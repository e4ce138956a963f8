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
}

} // namespace
} // namespace verbena
