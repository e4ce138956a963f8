#include "project/rank.h"
#include "project_fixture.h"

#include <algorithm>
#include <future>
#include <random>
#include <thread>

namespace verbena {
namespace {

using testing::ElementsAre;

System system_for(const Corpus& corpus, const std::string& name) {
    System system{.name = name, .language = "ga", .origin = "file"};
    for (const Entry& entry : corpus) {
        system.outputs[entry.id] = {.text = "about " + entry.triples[0].subject, .parts = {"", "part"}};
    }
    return system;
}

using Everything = std::tuple<Corpus, std::map<std::string, std::string>, std::vector<System>>;

Everything everything_in(const Project& project) {
    std::vector<System> systems;
    for (const std::shared_ptr<const System>& system : project.systems()) {
        systems.push_back(*system);
    }
    return {project.corpus(), project.prompts(), systems};
}

Change random_change(std::mt19937& random, const Corpus& corpus) {
    const auto letter = [&] { return std::string(1, static_cast<char>('a' + random() % 6)); };
    switch (random() % 7) {
    case 0:
        return RemoveEntry{entry_of(letter()).id};
    case 1:
        return PutWriting{.kind = ItemKind::prompt,
                          .name = letter(),
                          .text = random() % 2 == 0 ? std::optional(letter()) : std::nullopt};
    case 2:
        return PutSystem{system_for(corpus, letter())};
    case 3:
        return RemoveSystem{.name = letter(), .language = "ga"};
    default:
        return PutEntry{.entry = reworded(letter(), letter()), .before = entry_of(letter()).id};
    }
}

TEST_F(SmallProject, SavesEveryFieldOfAnEdit) {
    const Entry entry{
        .id = entry_of("b").id,
        .eid = "Id2",
        .category = "'); DROP TABLE items; --",
        .shape = "(X (X))",
        .shape_type = "NA",
        .subset = Subset::test,
        .triples = {{.subject = "a|b", .predicate = "", .object = " c "}, {}},
        .original_triple_sets = {{}, {{.subject = "x", .predicate = "y", .object = "z"}}},
        .texts = {{.language = "ga", .content = "5\u00A0km\r\n", .lid = "Id1", .comment = "good"}, {}},
        .dbpedia_links = {{.triple = {.subject = "a", .predicate = "sameAs", .object = "б"}, .direction = "en2ru"}},
        .links = {{}},
        .file_order = {{"br", 0}, {"ga", 300}}};
    const Difference difference = project.apply(
        edit({PutEntry{.entry = entry}, PutWriting{.kind = ItemKind::prompt, .name = "empty", .text = ""}}));
    EXPECT_THAT(difference.entries, ElementsAre(entry.id));
    EXPECT_THAT(difference.names_of(ItemKind::prompt), ElementsAre("empty"));
    EXPECT_FALSE(difference.entry_list);

    const Project reopened = Project::open(folder);
    EXPECT_THAT(reopened.corpus(), ElementsAre(entry_of("a"), entry, entry_of("c")));
    EXPECT_THAT(reopened.prompts(), ElementsAre(testing::Pair("empty", "")));
}

TEST_F(SmallProject, StoresNothingForAnEditThatChangesNothing) {
    EXPECT_TRUE(project
                    .apply(edit({PutEntry{.entry = entry_of("a")}, RemoveEntry{entry_of("z").id},
                                 PutWriting{.kind = ItemKind::prompt, .name = "x"}}))
                    .empty());
    EXPECT_FALSE(project.undo_title());
    EXPECT_TRUE(project.undo().empty());
}

TEST_F(SmallProject, PutsNewEntriesWhereAsked) {
    const EntryId b = entry_of("b").id;
    const Difference difference = project.apply(
        edit({PutEntry{.entry = entry_of("x"), .before = b}, PutEntry{.entry = entry_of("y"), .before = b},
              PutEntry{.entry = entry_of("z")}, PutEntry{.entry = entry_of("w"), .before = entry_of("a").id}}));
    EXPECT_TRUE(difference.entry_list);
    EXPECT_EQ(subjects_in(project), "waxybcz");
    EXPECT_EQ(project.position_of(b), 4);
    EXPECT_EQ(subjects_in(Project::open(folder)), "waxybcz");
}

TEST_F(SmallProject, UndoesAndRedoesAcrossRestarts) {
    project.apply({.title = Message(phrase("Remove entry %1"), 2), .changes = {RemoveEntry{entry_of("b").id}}});
    project = Project::open(folder);
    EXPECT_EQ(project.undo_title()->text(), "Remove entry 2");
    project.undo();
    EXPECT_EQ(subjects_in(project), "abc");

    project = Project::open(folder);
    EXPECT_FALSE(project.undo_title());
    EXPECT_EQ(project.redo_title()->text(), "Remove entry 2");
    project.redo();
    EXPECT_EQ(subjects_in(project), "ac");

    project.undo();
    project.apply(edit({PutEntry{.entry = entry_of("d")}}));
    EXPECT_FALSE(project.redo_title());
}

TEST_F(SmallProject, GoesBackAndForthThroughAnySeriesOfEdits) {
    std::mt19937 random(7);
    std::vector<Everything> states{everything_in(project)};
    while (states.size() < 40) {
        if (!project.apply(edit({random_change(random, project.corpus()), random_change(random, project.corpus())}))
                 .empty()) {
            states.push_back(everything_in(project));
        }
    }
    EXPECT_EQ(everything_in(Project::open(folder)), states.back());
    for (std::size_t step = states.size() - 1; step > 0; --step) {
        project.undo();
        ASSERT_EQ(everything_in(project), states[step - 1]);
    }
    for (std::size_t step = 1; step < states.size(); ++step) {
        project.redo();
        ASSERT_EQ(everything_in(project), states[step]);
    }
}

TEST_F(SmallProject, LeavesASnapshotAlone) {
    const std::shared_ptr<const Corpus> snapshot = project.snapshot();
    project.apply(edit({PutEntry{.entry = reworded("a", "new")}, RemoveEntry{entry_of("b").id}}));
    EXPECT_THAT(*snapshot, ElementsAre(entry_of("a"), entry_of("b"), entry_of("c")));
}

TEST_F(SmallProject, EditsInPlaceWhileOnlyAnOlderSnapshotIsHeld) {
    const std::shared_ptr<const Corpus> older = project.snapshot();
    project.apply(edit({PutEntry{.entry = reworded("a", "new")}}));
    const Corpus* const current = project.snapshot().get();
    project.undo();
    EXPECT_EQ(&project.corpus(), current);
    EXPECT_EQ(project.corpus(), *older);
}

TEST_F(SmallProject, LeavesEverySnapshotAloneWhicheverAreStillHeld) {
    std::mt19937 random(3);
    std::array<std::pair<std::shared_ptr<const Corpus>, Corpus>, 2> held;
    for (int step = 0; step < 150; ++step) {
        auto& slot = held.at(random() % held.size());
        slot = {};
        if (random() % 2 == 0) {
            slot = {project.snapshot(), project.corpus()};
        }
        project.apply(edit({random_change(random, project.corpus()), random_change(random, project.corpus())}));
        ASSERT_EQ(project.corpus(), Project::open(folder).corpus());
        for (const auto& [snapshot, copy] : held) {
            ASSERT_TRUE(snapshot == nullptr || *snapshot == copy);
        }
    }
}

TEST_F(SmallProject, LeavesSnapshotsAloneWhileOtherThreadsReadThem) {
    std::mt19937 random(5);
    std::vector<std::future<bool>> readers;
    for (int step = 0; step < 100; ++step) {
        const auto read = [copy = project.corpus(), rounds = random() % 20'000](std::shared_ptr<const Corpus> held) {
            bool is_same = true;
            for (std::size_t round = 0; round <= rounds; ++round) {
                is_same = is_same && *held == copy;
            }
            held.reset();
            return is_same;
        };
        readers.push_back(std::async(std::launch::async, read, project.snapshot()));
        project.apply(edit({random_change(random, project.corpus())}));
        project.apply(edit({random_change(random, project.corpus())}));
    }
    EXPECT_TRUE(std::ranges::all_of(readers, &std::future<bool>::get));
    EXPECT_EQ(project.corpus(), Project::open(folder).corpus());
}

TEST_F(SmallProject, KeepsOutputsWithTheirEntriesAndKnowsTheirRevision) {
    const EntryId c = entry_of("c").id;
    project.apply(edit({PutSystem{system_for(project.corpus(), "mine")}}));
    project.apply(edit({RemoveEntry{entry_of("a").id}, PutEntry{.entry = reworded("c", "new")}}));
    const Output output = Project::open(folder).systems().at(0)->outputs.at(project.corpus().at(1).id);
    EXPECT_EQ(output.text, "about c");
    EXPECT_THAT(output.parts, ElementsAre("", "part"));
    EXPECT_EQ(output.revision, project.revision_of(c));

    Entry changed = project.corpus().at(1);
    changed.triples[0].object = "other";
    project.apply(edit({PutEntry{.entry = changed}}));
    EXPECT_NE(output.revision, project.revision_of(c));
    project.undo();
    EXPECT_EQ(output.revision, project.revision_of(c));
}

TEST_F(SmallProject, KeepsAReplacedSystemInItsPlace) {
    project.apply(edit({PutSystem{system_for({}, "z")}, PutSystem{system_for({}, "a")}}));
    project.apply(edit({PutSystem{system_for(project.corpus(), "z")}}));
    ASSERT_EQ(project.systems().size(), 2);
    EXPECT_EQ(project.systems()[0]->name, "z");
    EXPECT_EQ(project.systems()[0]->outputs.size(), 3);
}

TEST_F(SmallProject, TakesInAnotherWritersChanges) {
    Project other = Project::open(folder);
    other.apply(edit({PutEntry{.entry = entry_of("d")}}));
    EXPECT_THAT(project.apply(edit({PutEntry{.entry = entry_of("e")}})).entries,
                ElementsAre(entry_of("d").id, entry_of("e").id));
    EXPECT_THAT(other.refresh().entries, ElementsAre(entry_of("e").id));
    EXPECT_TRUE(other.refresh().empty());
    EXPECT_EQ(subjects_in(other), "abcde");
}

TEST_F(SmallProject, NeverOverwritesWhatItHasNotSeen) {
    project.apply(edit({PutEntry{.entry = reworded("b", "first")}}));
    Project::open(folder).apply(edit({PutEntry{.entry = reworded("b", "theirs")}}));
    const ChangeSet mine = edit({PutEntry{.entry = entry_of("d")}, PutEntry{.entry = reworded("b", "mine")}});
    EXPECT_THAT([&] { project.apply(mine); }, fails_with("Another program", "entry 2"));
    EXPECT_THAT([&] { project.undo(); }, fails_with("Another program"));

    project.refresh();
    EXPECT_THAT(project.corpus(), ElementsAre(entry_of("a"), reworded("b", "theirs"), entry_of("c")));
    project.apply(mine);
    EXPECT_EQ(project.corpus()[1], reworded("b", "mine"));
}

TEST_F(SmallProject, LosesNothingWhenTwoWriteAtOnce) {
    const auto add_entries_named = [this](const std::string& prefix) {
        Project writer = Project::open(folder);
        for (int number = 0; number < 15; ++number) {
            writer.apply(edit({PutEntry{.entry = entry_of(prefix + std::to_string(number))}}));
        }
    };
    std::jthread other(add_entries_named, "x");
    add_entries_named("y");
    other.join();
    project.refresh();
    EXPECT_EQ(project.corpus().size(), 33);
    EXPECT_EQ(project.corpus(), Project::open(folder).corpus());
}

TEST(Rank, AlwaysHasRoomBetweenTwo) {
    std::mt19937 random(3);
    std::vector<Rank> ranks;
    for (int count = 0; count < 500; ++count) {
        const std::size_t place = random() % (ranks.size() + 1);
        const Rank rank =
            rank_between(place > 0 ? ranks[place - 1] : Rank(), place < ranks.size() ? ranks[place] : Rank());
        ranks.insert(ranks.begin() + static_cast<std::ptrdiff_t>(place), rank);
    }
    EXPECT_EQ(std::ranges::adjacent_find(ranks, std::greater_equal()), ranks.end());
}

} // namespace
} // namespace verbena
