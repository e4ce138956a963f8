#include "corpus/merge.h"
#include "corpus/selection.h"
#include "examples.h"
#include "support/support.h"

#include <algorithm>
#include <map>
#include <random>
#include <set>

namespace verbena {
namespace {

/// An entry for each letter, with the letter as its English text and its position as its text in `language`.
Corpus lettered(std::string_view letters, const std::string& language, Subset subset = Subset::test) {
    Corpus corpus;
    for (const char letter : letters) {
        Entry entry{.subset = subset,
                    .triples = {{.subject = std::string(1, letter), .predicate = "p", .object = "o"}},
                    .texts = {{.language = "en", .content = std::string(1, letter), .lid = language},
                              {.language = language, .content = std::to_string(corpus.size())}}};
        entry.id = natural_id(entry);
        corpus.push_back(entry);
    }
    return corpus;
}

Corpus merged(Corpus corpus, Corpus added) {
    merge_into(corpus, std::move(added));
    return corpus;
}

std::vector<std::string> all_references(const Corpus& corpus, std::string_view language) {
    std::vector<std::string> references;
    for (const Entry& entry : corpus) {
        std::ranges::copy(references_of(entry, language), std::back_inserter(references));
    }
    return references;
}

TEST(Merge, AddsOnlyTheTextsAndLinksThatAreMissing) {
    Corpus irish = lettered("ab", "ga");
    irish[0].links = {{.triple = {.subject = "a", .predicate = "sameAs", .object = "á"}}};
    const Corpus corpus = merged(lettered("ab", "cy"), irish);
    EXPECT_THAT(all_references(corpus, "en"), testing::ElementsAre("a", "b"));
    EXPECT_THAT(all_references(corpus, "ga"), testing::ElementsAre("0", "1"));
    EXPECT_EQ(corpus[0].links, irish[0].links);
    EXPECT_EQ(merged(corpus, irish), corpus);
}

TEST(Merge, PutsNewEntriesBetweenTheKnownOnes) {
    EXPECT_EQ(subjects_of(merged(lettered("bdf", "br"), lettered("abcde", "cy"))), "abcdfe");
}

TEST(Merge, LeavesTheFewestUnmergedWhereOrdersDisagree) {
    EXPECT_EQ(subjects_of(merged(lettered("dabc", "br"), lettered("abcde", "cy"))), "dabcde");
}

TEST(Merge, RemembersTheOrderOfAFileThatListsKnownEntriesDifferently) {
    const Corpus corpus = merge_corpora({lettered("dba", "br"), lettered("abcd", "cy")});
    EXPECT_EQ(subjects_of(corpus), "abcd");
    EXPECT_EQ(subjects_of(entries_with_texts(corpus, "br")), "dba");
    EXPECT_THAT(all_references(corpus, "en"), testing::ElementsAre("a", "b", "c", "d"));
    EXPECT_EQ(subjects_of(entries_with_texts(merged(lettered("abcd", "ga"), corpus), "br")), "dba");
}

TEST(Merge, KeepsSubsetsApart) {
    const Corpus corpus = merged(lettered("a", "cy", Subset::test), lettered("a", "cy", Subset::train));
    EXPECT_EQ(subjects_of(corpus), "aa");
    EXPECT_NE(corpus[0].id, corpus[1].id);
}

TEST(Merge, GivesAnUnassignedEntryTheSubsetOfItsTwin) {
    const Corpus corpus = merged(lettered("a", "cy", Subset::unassigned), lettered("a", "ga", Subset::dev));
    ASSERT_EQ(corpus.size(), 1);
    EXPECT_EQ(corpus[0].subset, Subset::dev);
}

TEST(Merge, PairsRepeatedEntriesOneToOne) {
    EXPECT_EQ(subjects_of(merged(lettered("aaba", "cy"), lettered("aaba", "ga"))), "aaba");
}

TEST(Merge, KeepsEveryFileInItsOrderAndIdsApart) {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        CorpusMerger merger;
        std::map<std::string, Corpus> files;
        for (const std::string language : {"br", "cy", "ga"}) {
            std::string letters(random() % 12, ' ');
            std::ranges::generate(letters, [&] { return static_cast<char>('a' + random() % 8); });
            files[language] = lettered(letters, language);
            merger.add(files[language]);
        }
        const Corpus corpus = std::move(merger).take();
        for (const auto& [language, file] : files) {
            EXPECT_EQ(subjects_of(entries_with_texts(corpus, language)), subjects_of(file));
            EXPECT_EQ(all_references(entries_with_texts(corpus, language), language), all_references(file, language));
        }
        std::set<EntryId> ids;
        std::ranges::transform(corpus, std::inserter(ids, ids.end()), &Entry::id);
        EXPECT_EQ(ids.size(), corpus.size());
    }
}

} // namespace
} // namespace verbena
