#include "actions/corpora/projects.h"
#include "document/bulk.h"
#include "document/edits.h"
#include "editing/corpus_edits.h"
#include "window_fixture.h"

#include <QComboBox>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>

namespace verbena {
namespace {

using Bulk = WindowFixture;

Corpus bulk_of_towns() {
    Corpus corpus(bulk_size);
    for (std::size_t number = 0; number < corpus.size(); ++number) {
        corpus[number].id = static_cast<EntryId>(number + 1);
        corpus[number].category = "City";
        set_triples(corpus[number],
                    {{.subject = "Town_" + std::to_string(number), .predicate = "in", .object = "Alba"}});
    }
    return corpus;
}

Difference refile(Project& project) {
    std::vector<EntryId> ids;
    std::ranges::transform(project.corpus(), std::back_inserter(ids), &Entry::id);
    return project.apply(change_entries(project, ids, Message(phrase("Change category or subset")),
                                        [](Entry& changed) { changed.category = "Village"; }));
}

TEST_F(Bulk, EditOfAnotherProgramIsReadInTheBackground) {
    Project other = Project::create(folder() / "large", bulk_of_towns());
    window().workspace().open({other.folder()});
    settle();
    document().set_filter({.search = {.text = "village"}});
    refile(other);

    bool has_caught_up = false;
    catch_up(document(), &document(), [&] { has_caught_up = true; });
    EXPECT_EQ(entry(0).category, "City");
    settle();
    EXPECT_TRUE(has_caught_up);
    EXPECT_TRUE(document().corpus() == other.corpus());
    EXPECT_EQ(document().visible().size(), bulk_size);
}

TEST_F(Bulk, AdditionIsStoredInTheBackgroundButNotOverAnotherEdit) {
    const std::size_t before = document().corpus().size();
    const auto add_towns = [this] {
        apply_or_start(document(), "Adding", add_entries(document().corpus(), bulk_of_towns()), "Added.");
    };
    Project other = Project::open(document().project().folder());
    refile(other);
    add_towns();
    settle();
    EXPECT_EQ(stored().corpus().size(), before);

    add_towns();
    EXPECT_TRUE(is_edited_in_background(document()));
    settle();
    EXPECT_EQ(document().corpus().size(), before + bulk_size);
    EXPECT_TRUE(stored().corpus() == document().corpus());
}

TEST_F(Bulk, EditIsTakenOverAndUndoneInTheBackground) {
    window().workspace().open({Project::create(folder() / "large", bulk_of_towns()).folder()});
    settle();
    const auto villages = [this] {
        document().set_filter({});
        document().set_filter({.search = {.text = "village"}});
        settle();
        return document().visible().size();
    };

    edit_in_background(document(), "Filing", refile, "Filed.");
    settle();
    EXPECT_EQ(villages(), bulk_size);

    document().undo();
    EXPECT_TRUE(is_edited_in_background(document()));
    document().undo();
    settle();
    EXPECT_EQ(entry(0).category, "City");
    EXPECT_EQ(villages(), 0U);

    document().redo();
    settle();
    EXPECT_EQ(villages(), bulk_size);
    EXPECT_TRUE(
        document().edit_entry(entry(0).id, phrase("Edit text"), [](Entry& changed) { changed.category = "Port"; }));
    EXPECT_TRUE(stored().corpus() == document().corpus());
}

TEST_F(Bulk, LanguagesFollowASmallEdit) {
    const auto& languages = child<QComboBox>(window(), "language");
    document().edit_entry(entry(1).id, phrase("Add text"),
                          [](Entry& changed) { changed.texts.push_back({.language = "fi", .content = "Keitto."}); });
    EXPECT_GE(languages.findData("fi"), 0);
    document().undo();
    EXPECT_LT(languages.findData("fi"), 0);
}

TEST_F(Bulk, WhatIsLightlyHeldIsFreedByAnotherThreadAfterItsLastOwner) {
    std::atomic<QThread*> freed_by = nullptr;
    int value = 0;
    auto first =
        lightly_held(std::shared_ptr<int>(&value, [&](int* /*value*/) { freed_by = QThread::currentThread(); }));
    auto second = first;
    EXPECT_EQ(second.get(), &value);

    first.reset();
    freeing_thread().waitForDone();
    EXPECT_EQ(freed_by, nullptr);

    second.reset();
    freeing_thread().waitForDone();
    EXPECT_NE(freed_by, nullptr);
    EXPECT_NE(freed_by, QThread::currentThread());
}

TEST_F(Bulk, WorkInTheBackgroundGivesWayToTheWindow) {
    const auto niceness = [] { return ::getpriority(PRIO_PROCESS, static_cast<id_t>(::gettid())); };
    const int of_window = niceness();
    std::optional<int> of_task;
    window().workspace().tasks().start(
        {}, &window(), [niceness](const Monitor& /*monitor*/) { return niceness(); },
        [&of_task](int found) { of_task = found; });

    ASSERT_TRUE(QTest::qWaitFor([&of_task] { return of_task.has_value(); }));
    constexpr int nicest = 19;
    EXPECT_EQ(of_task, std::min(of_window + 5, nicest));
    EXPECT_EQ(niceness(), of_window);
}

TEST_F(Bulk, PagesAreMadeAheadOfTheFirstMenu) {
    window().make_pages_ahead();
    window().workspace().open_sample();
    EXPECT_TRUE(wait_until([this] { return window().findChild<QWidget*>("page.rate") != nullptr; }));
    EXPECT_EQ(window().page(), PageId::corpus);
}

} // namespace
} // namespace verbena
