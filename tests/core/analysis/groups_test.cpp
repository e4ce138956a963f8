#include "analysis/familiarity.h"
#include "analysis/groups.h"
#include "analysis/published.h"
#include "corpus/selection.h"
#include "readers/read_corpus.h"
#include "support/support.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Field;

Entry filed(const std::string& category, const std::vector<std::string>& triples, Subset subset = Subset::test) {
    Entry entry{.category = category, .subset = subset};
    for (const std::string& triple : triples) {
        entry.triples.push_back(*parse_triple(triple));
    }
    return entry;
}

std::vector<std::string> groups_by(Grouping grouping, const std::vector<std::size_t>& segments = {0, 1, 2, 3}) {
    Corpus entries{filed("City", {"a|mayor|b", "b|born|c"}), filed("Airport", {"a|runway|b", "a|runway|c"}),
                   filed("City", {"a|mayor|b"}), filed("", std::vector<std::string>(10, "a|mayor|b"))};
    entries[1].familiarity = Familiarity::unseen_category;
    entries[2].familiarity = Familiarity::seen;
    std::vector<std::string> groups;
    for (const EntryGroup& group : group_entries(entries, segments, grouping)) {
        groups.push_back(fmt::format("{}: {}", group.name, fmt::join(group.segments, " ")));
    }
    return groups;
}

TEST(GroupEntries, SortsEntriesInEachWay) {
    EXPECT_THAT(groups_by(Grouping::category), ElementsAre("Airport: 1", "City: 0 2", "no category: 3"));
    EXPECT_THAT(groups_by(Grouping::size), ElementsAre("1: 2", "2: 0 1", "10: 3"));
    EXPECT_THAT(groups_by(Grouping::shape, {0, 1, 2}), ElementsAre("single triple: 2", "chain: 0", "sibling: 1"));
    EXPECT_THAT(groups_by(Grouping::predicate), ElementsAre("mayor: 0 2 3", "born: 0", "runway: 1"));
    EXPECT_THAT(groups_by(Grouping::familiarity), ElementsAre("seen: 2", "unseen-category: 1"));
    EXPECT_THAT(groups_by(Grouping::splitting), ElementsAre("left whole: 1 2 3", "split: 0"));
}

TEST(Familiarity, FollowsFromTheLanguagesTrainingSetUnlessThereIsALabel) {
    Corpus corpus{filed("City", {"Alba|mayor|Ana"}, Subset::train), filed("Film", {"Up|year|2009"}, Subset::train)};
    corpus[0].texts = {{.language = "ru", .content = "Альба"}};
    const auto worked_out = [&corpus](std::string_view language) {
        Corpus entries{filed("City", {"Ana|age|40"}), filed("City", {"Vela|mayor|Ana"}), filed("Film", {"Up|by|Bo"}),
                       filed("Food", {"Pie|from|Alba"})};
        entries.back().familiarity = Familiarity::seen;
        work_out_familiarity(entries, corpus, language);
        std::vector<std::string_view> names;
        std::ranges::transform(entries, std::back_inserter(names),
                               [](const Entry& entry) { return name_of(entry.familiarity); });
        return names;
    };
    EXPECT_THAT(worked_out("ru"), ElementsAre("seen", "unseen-entities", "unseen-category", "seen"));
    EXPECT_THAT(worked_out("cy"), ElementsAre("seen", "unseen-entities", "seen", "seen"));
    corpus.clear();
    EXPECT_THAT(worked_out("cy"), ElementsAre("unknown", "unknown", "unknown", "seen"));
}

TEST(Familiarity, AgreesWithTheOfficialEnglishLabels) {
    if (!real_data()) {
        GTEST_SKIP() << "VERBENA_REAL_DATA is not set.";
    }
    const Corpus corpus = read_corpus(std::array{*real_data() / "data/webnlg-3.0/en"}, BadFiles::fail, {});
    const Corpus official = entries_in(corpus, Subset::test);
    Corpus entries = official;
    for (Entry& entry : entries) {
        entry.familiarity = Familiarity::unknown;
    }
    work_out_familiarity(entries, corpus, "en");
    std::vector<Entry> others;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        if (entries[place].familiarity != official[place].familiarity) {
            others.push_back(official[place]);
        }
    }
    // These are labelled as of an unseen category, although the training set has the one that they are filed under.
    EXPECT_EQ(others.size(), 83);
    EXPECT_THAT(others, testing::Each(Field(&Entry::familiarity, Familiarity::unseen_category)));
}

TEST(PublishedResults, ComeWithTheirSourceAndWhatSetsThemApart) {
    for (const char* language : {"ru", "mt", "ga", "cy", "br"}) {
        EXPECT_THAT(published_results(language),
                    testing::AllOf(testing::Not(testing::IsEmpty()),
                                   testing::Each(Field(&PublishedResult::source, testing::Ne("")))));
    }
    EXPECT_TRUE(published_results("en").empty());

    const std::vector<PublishedResult> russian = published_results("ru");
    const PublishedResult& meteor = *std::ranges::find(russian, MetricKind::meteor, &PublishedResult::metric);
    const PublishedResult& ter = *std::ranges::find(russian, MetricKind::ter, &PublishedResult::metric);
    EXPECT_EQ(meteor.score, 70);
    EXPECT_THAT(meteor.caveat, testing::HasSubstr("paraphrase"));
    EXPECT_FALSE(why_not_comparable(ter, 1102, Profile::webnlg_2023));
    EXPECT_TRUE(why_not_comparable(ter, 1102, Profile::sacrebleu));
    EXPECT_THAT(why_not_comparable(meteor, 790, Profile::webnlg_2023)->text(), testing::HasSubstr("1102"));
}

} // namespace
} // namespace verbena
