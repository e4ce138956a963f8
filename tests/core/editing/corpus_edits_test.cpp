#include "base/limits.h"
#include "core/project/project_fixture.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "editing/entry_names.h"
#include "editing/system_edits.h"
#include "project/log.h"

#include <random>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Field;

class CorpusEdits : public SmallProject {
protected:
    std::vector<EntryId> named(const std::vector<std::string>& names) const { return entries_named(project, names); }
};

TEST_F(CorpusEdits, PutsCopiesAfterTheirOriginalsWithIdsOfTheirOwn) {
    project.apply(change_entries(project, named({"2"}), {}, [](Entry& entry) { entry.eid = "Id41"; }));
    const ChangeSet change_set = duplicate_entries(project, named({"3", "1-2"}));
    project.apply(change_set);
    EXPECT_EQ(subjects_in(project), "aabbcc");
    EXPECT_EQ(entries_put_by(change_set), named({"2", "4", "6"}));
    EXPECT_EQ(project.corpus()[1].eid, "Id42");
    EXPECT_EQ(project.corpus()[5].eid, "Id44");
    EXPECT_EQ(project.corpus()[5].texts, project.corpus()[4].texts);
    project.undo();
    EXPECT_EQ(subjects_in(project), "abc");
}

TEST_F(CorpusEdits, ANewEntryNeverInheritsADeletedOnesHistory) {
    project.apply(delete_entries(named({"2"})));
    project.apply(add_entry(project, entry_of("b"), entry_of("a").id));
    project.apply(add_entry(project, entry_of("d")));
    EXPECT_EQ(subjects_in(project), "abcd");
    EXPECT_EQ(project.history_of(project.corpus()[1].id).size(), 1);
}

TEST_F(CorpusEdits, SetsManyEntriesInOneStep) {
    project.apply(set_subset(project, named({"1", "3"}), Subset::dev));
    project.apply(set_category(project, named({"all"}), " City "));
    EXPECT_THAT(project.corpus(), testing::Each(Field(&Entry::category, "City")));
    project.undo();
    EXPECT_THAT(project.corpus(), testing::Each(Field(&Entry::category, "")));
    EXPECT_THAT(project.corpus(),
                ElementsAre(Field(&Entry::subset, Subset::dev), Field(&Entry::subset, Subset::unassigned),
                            Field(&Entry::subset, Subset::dev)));
}

TEST_F(CorpusEdits, RefusesWhatIsPastALimit) {
    const auto lengthen = [](Entry& entry) { edit_text(entry, 0, std::string(limits::text_bytes + 1, 'x')); };
    EXPECT_THAT([&] { change_entries(project, named({"1"}), {}, lengthen); }, fails_with("not saved", "limit"));
}

TEST_F(CorpusEdits, RefusesNamesOfNoEntry) {
    EXPECT_EQ(named({id_name(entry_of("c").id), "3"}), std::vector{entry_of("c").id});
    EXPECT_THAT([&] { named({"0"}); }, fails_with("no entry 0", "has 3"));
    EXPECT_THAT([&] { named({"2-4"}); }, fails_with("no entry 4"));
    EXPECT_THAT([&] { named({"2x"}); }, fails_with("\"2x\" names no entry"));
    EXPECT_THAT([&] { named({"id:12"}); }, fails_with("no entry id:12"));
}

TEST_F(CorpusEdits, NeverReplacesASystem) {
    const System welsh{.name = "s", .language = "cy"};
    const ChangeSet change_set = add_systems(project, {}, {welsh, welsh, {.name = "s", .language = "ga"}});
    EXPECT_THAT(systems_put_by(change_set), ElementsAre("s", "s (2)", "s"));
    project.apply(change_set);
    EXPECT_THAT([&] { system_named(project, "s", {}); }, fails_with("several languages", "s (ga)"));
    EXPECT_THAT([&] { rename_system(project, system_named(project, "s", "cy"), "s (2)"); }, fails_with("already"));
    EXPECT_TRUE(project.apply(rename_system(project, system_named(project, "s", "cy"), "s")).empty());
}

class RandomEdits : public SmallProject, public testing::WithParamInterface<unsigned> {
protected:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    std::string word() { return {static_cast<char>('a' + below(4))}; }
    Triple triple() { return {.subject = word(), .predicate = "p", .object = word()}; }

    void edit_at_random(Entry& entry) {
        const bool has_texts = !entry.texts.empty();
        const std::size_t choice = below(7);
        if (choice == 0 && has_texts) {
            edit_text(entry, below(entry.texts.size()), word());
        } else if (choice == 1 && has_texts) {
            remove_text(entry, below(entry.texts.size()));
        } else if (choice == 2) {
            add_text(entry, "cy", word());
        } else if (choice == 3) {
            add_link(entry.links, {.triple = triple()});
        } else {
            edit_triples(entry, {triple(), triple()});
        }
    }

    Difference restore_at_random() {
        const EntryId id = known_[below(known_.size())];
        const std::vector<EntryVersion> versions = project.history_of(id);
        const EntryVersion& version = versions[below(versions.size())];
        return version.entry ? project.restore_entry(id, version.change_set.revision) : Difference();
    }

    Difference act_at_random() {
        const Corpus& corpus = project.corpus();
        if (corpus.empty()) {
            return project.apply(add_entry(project, entry_of(word())));
        }
        const std::vector ids{corpus[below(corpus.size())].id, corpus[below(corpus.size())].id};
        known_.push_back(ids[0]);
        switch (below(10)) {
        case 0:
            return project.apply(add_entry(project, entry_of(word()), ids[0]));
        case 1:
            return project.apply(duplicate_entries(project, ids));
        case 2:
            return project.apply(delete_entries(ids));
        case 3:
            return project.apply(set_subset(project, ids, static_cast<Subset>(below(4))));
        case 4:
            return project.apply(set_category(project, ids, word()));
        case 5:
            return project.apply(confirm_texts(project, ids));
        case 6:
            return restore_at_random();
        default:
            return project.apply(change_entries(project, ids, {}, [this](Entry& entry) { edit_at_random(entry); }));
        }
    }

private:
    std::mt19937 random_{GetParam()};
    std::vector<EntryId> known_;
};

TEST_P(RandomEdits, AllUndoneGiveTheStartAndAllRedoneTheEnd) {
    std::vector<Corpus> states{project.corpus()};
    while (states.size() < 40) {
        if (below(8) == 0 && states.size() > 1) {
            project.undo();
            states.pop_back();
        } else if (!act_at_random().empty()) {
            states.push_back(project.corpus());
        }
        if (below(10) == 0) {
            project = Project::open(folder);
        }
        ASSERT_EQ(project.corpus(), states.back());
    }
    for (std::size_t step = states.size() - 1; step > 0; --step) {
        project.undo();
        ASSERT_EQ(project.corpus(), states[step - 1]);
    }
    EXPECT_FALSE(project.undo_title());
    project = Project::open(folder);
    EXPECT_EQ(project.corpus(), states.front());
    for (std::size_t step = 1; step < states.size(); ++step) {
        project.redo();
        ASSERT_EQ(project.corpus(), states[step]);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, testing::Range(1U, 9U));

} // namespace
} // namespace verbena
