#include "corpus/entry.h"
#include "corpus/selection.h"
#include "corpus/statistics.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::string shape_after_setting(std::initializer_list<std::string_view> lines) {
    std::vector<Triple> triples;
    for (const std::string_view line : lines) {
        triples.push_back(*parse_triple(line));
    }
    Entry entry;
    set_triples(entry, triples);
    EXPECT_EQ(entry.triples, triples);
    return entry.shape + " " + entry.shape_type;
}

TEST(TripleText, SplitsAtTheFirstTwoBars) {
    EXPECT_EQ(parse_triple(" a|b |  \"A | B\" "), (Triple{.subject = "a", .predicate = "b", .object = "\"A | B\""}));
    EXPECT_EQ(to_text({.subject = "a", .predicate = "b", .object = "\"A | B\""}), "a | b | \"A | B\"");
    EXPECT_EQ(parse_triple("a | b"), std::nullopt);
    EXPECT_EQ(parse_triple(""), std::nullopt);
}

TEST(Shape, FollowsTheTriples) {
    EXPECT_EQ(shape_after_setting({"a|p|b"}), "(X (X)) NA");
    EXPECT_EQ(shape_after_setting({"a|p|b", "a|q|c"}), "(X (X) (X)) sibling");
    EXPECT_EQ(shape_after_setting({"b|q|c", "a|p|b"}), "(X (X (X))) chain");
    EXPECT_EQ(shape_after_setting({"a|p|b", "b|q|c", "a|r|d"}), "(X (X) (X (X))) mixed");
}

TEST(Shape, CoversGraphsThatAreNoTrees) {
    EXPECT_EQ(shape_after_setting({"a|p|b", "b|q|a"}), "(X (X (X))) chain");
    EXPECT_EQ(shape_after_setting({"a|p|b", "c|q|d"}), "(X (X)) (X (X)) mixed");
    EXPECT_EQ(shape_after_setting({}), " NA");
}

TEST(References, LeaveOutBlankTextsAndOtherLanguages) {
    const Entry entry{.texts = {{.language = "it", .content = "uno"},
                                {.language = "it-PE", .content = "due"},
                                {.language = "itl", .content = "three"},
                                {.language = "it", .content = " \u00A0"}}};
    EXPECT_THAT(references_of(entry, "it"), ElementsAre("uno", "due"));
    EXPECT_THAT(references_of(entry, "it-PE"), ElementsAre("due"));
    EXPECT_FALSE(has_references(entry, "en"));
}

TEST(Corpus, IsCountedAndSelected) {
    const Corpus corpus{{.category = "City",
                         .subset = Subset::test,
                         .triples = {{}, {}},
                         .texts = {{.language = "cy", .content = "un"}, {.language = "cy"}}},
                        {.category = "City", .subset = Subset::dev, .triples = {{}}, .texts = {{.language = "cy"}}}};
    const CorpusStatistics statistics = count_corpus(corpus);
    EXPECT_EQ(statistics.triples, 3);
    EXPECT_THAT(statistics.texts, ElementsAre(Pair("cy", 1)));
    EXPECT_THAT(statistics.entries_by_category, ElementsAre(Pair("City", 2)));
    EXPECT_THAT(statistics.entries_by_size, ElementsAre(Pair(1, 1), Pair(2, 1)));
    EXPECT_THAT(entries_in(corpus, Subset::dev), ElementsAre(corpus[1]));
    EXPECT_THAT(entries_with_texts(corpus, "cy"), ElementsAre(corpus[0]));
}

} // namespace
} // namespace verbena
