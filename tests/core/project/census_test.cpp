#include "corpus/census.h"
#include "project_fixture.h"

#include <gmock/gmock.h>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using ProjectCensus = SmallProject;

Entry unlike_the_others() {
    Entry entry = entry_of("b");
    entry.category = "Food";
    entry.subset = Subset::dev;
    entry.triples.push_back({.subject = "b", .predicate = "q", .object = "o"});
    entry.texts = {{.language = "cy", .content = "un", .lid = "1", .layer = "nllb", .rejection = Rejection::filter},
                   {.language = "cy", .content = "dau", .lid = "2", .layer = "nllb", .corrects = "1"},
                   {.language = "mt", .content = " ", .lid = "3"}};
    return entry;
}

TEST_F(ProjectCensus, FollowsAnEdit) {
    project.apply(edit({PutEntry{.entry = unlike_the_others()}}));
    const Census& census = project.census();
    EXPECT_THAT(census.categories(), ElementsAre("", "Food"));
    EXPECT_THAT(census.predicates(), ElementsAre("p", "q"));
    EXPECT_THAT(census.sizes(), ElementsAre(1, 2));
    EXPECT_THAT(census.subsets(), ElementsAre(Subset::unassigned, Subset::dev));
    EXPECT_THAT(census.languages(), ElementsAre("cy", "ga", "mt"));
    EXPECT_THAT(census.layers_in("cy"), ElementsAre("nllb"));
    EXPECT_THAT(census.layers_in("mt"), IsEmpty());
    EXPECT_THAT(census.added_layers(), ElementsAre("corrected", "nllb"));
    EXPECT_TRUE(census.has_rejected_texts());
}

TEST_F(ProjectCensus, ForgetsWhatWasTakenBack) {
    project.apply(edit({PutEntry{.entry = unlike_the_others()}}));
    project.undo();
    const Census& census = project.census();
    EXPECT_THAT(census.categories(), ElementsAre(""));
    EXPECT_THAT(census.predicates(), ElementsAre("p"));
    EXPECT_THAT(census.languages(), ElementsAre("ga"));
    EXPECT_THAT(census.added_layers(), IsEmpty());
    EXPECT_FALSE(census.has_rejected_texts());
}

TEST_F(ProjectCensus, KeepsAValueUntilItsLastEntryGoes) {
    project.apply(edit({RemoveEntry{entry_of("a").id}, RemoveEntry{entry_of("c").id}}));
    EXPECT_THAT(project.census().languages(), ElementsAre("ga"));
    project.apply(edit({RemoveEntry{entry_of("b").id}}));
    EXPECT_THAT(project.census().languages(), IsEmpty());
}

} // namespace
} // namespace verbena
