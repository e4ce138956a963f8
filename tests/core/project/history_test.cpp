#include "base/platform.h"
#include "project/log.h"
#include "project_fixture.h"

namespace verbena {
namespace {

/// A line for each version, oldest first.
std::string story_of(const Project& project, const std::string& subject) {
    std::string story;
    for (const EntryVersion& version : project.history_of(entry_of(subject).id)) {
        std::string line = std::to_string(version.change_set.revision) + " " + version.change_set.title.text();
        for (const Message& change : version.changes) {
            line += "; " + change.text();
        }
        story.insert(0, line + "\n");
    }
    return story;
}

TEST_F(SmallProject, TellsEachEntrysHistory) {
    Entry changed = reworded("a", "new");
    changed.subset = Subset::dev;
    changed.triples[0].object = "x";
    project.apply(edit({PutEntry{.entry = changed}}));
    project.apply(edit({PutEntry{.entry = entry_of("d")}, RemoveEntry{changed.id}}));
    project.undo();

    EXPECT_EQ(story_of(project, "a"),
              "1 Create project; Added the entry\n"
              "2 Edit; Changed the subset from unassigned to dev; Removed triple: a | p | o; Added triple: a | p | x; "
              "Changed text (ga) from “5\u00A0km ar fad” to “new”\n"
              "3 Edit; Deleted the entry\n"
              "4 Undo: Edit; Added the entry\n");
    EXPECT_EQ(story_of(project, "b"), "1 Create project; Added the entry\n");
    EXPECT_EQ(story_of(project, "d"), "3 Edit; Added the entry\n4 Undo: Edit; Deleted the entry\n");
    EXPECT_EQ(story_of(project, "never"), "");

    const std::vector<LoggedChangeSet> log = project.log(2);
    ASSERT_EQ(log.size(), 2);
    EXPECT_EQ(log[1].author, user_name());
    EXPECT_EQ(log[1].entries, (std::vector{entry_of("d").id, changed.id}));
    EXPECT_LT(std::chrono::abs(std::chrono::system_clock::now() - log[1].time), std::chrono::hours(1));
}

TEST_F(SmallProject, RestoresAnEntryAsAnEdit) {
    const EntryId b = entry_of("b").id;
    project.apply(edit({PutEntry{.entry = reworded("b", "second")}}));
    project.apply(edit({PutEntry{.entry = reworded("a", "other")}}));
    project.apply(edit({PutEntry{.entry = reworded("b", "third")}}));
    project.restore_entry(b, 3);
    EXPECT_EQ(project.corpus()[1], reworded("b", "second"));
    EXPECT_TRUE(project.restore_entry(b, 2).empty());
    project.undo();
    EXPECT_EQ(project.corpus()[1], reworded("b", "third"));
    EXPECT_THAT([&] { project.restore_entry(b, 99); }, fails_with("no revision 99"));
}

TEST_F(SmallProject, BringsADeletedEntryBackEvenIfItsPlaceIsTaken) {
    project.apply(edit({RemoveEntry{entry_of("a").id}, RemoveEntry{entry_of("c").id}}));
    project.apply(edit({PutEntry{.entry = entry_of("d")}, PutEntry{.entry = entry_of("e")}}));
    EXPECT_THAT([&] { project.restore_entry(entry_of("c").id, 2); }, fails_with("not in the project at revision 2"));
    project.restore_entry(entry_of("c").id, 1);
    project.restore_entry(entry_of("a").id, 1);
    EXPECT_EQ(subjects_in(project), "abdce");
    EXPECT_EQ(project.position_of(entry_of("c").id), 3);
    EXPECT_EQ(subjects_in(Project::open(folder)), "abdce");
}

TEST_F(SmallProject, NeverRestoresOverWhatItHasNotSeen) {
    Project::open(folder).apply(edit({PutEntry{.entry = reworded("b", "theirs")}}));
    EXPECT_THAT([&] { project.restore_entry(entry_of("b").id, 1); }, fails_with("Another program", "entry 2"));
}

} // namespace
} // namespace verbena
