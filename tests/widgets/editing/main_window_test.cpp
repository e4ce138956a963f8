#include "actions/corpora/projects.h"
#include "document/qt_text.h"
#include "jobs/run_writer.h"
#include "project/backups.h"
#include "style/colors.h"
#include "window/view_actions.h"
#include "window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSplitter>
#include <QTest>

#include <latch>

namespace verbena {
namespace {

class TheWindow : public WindowFixture {
protected:
    void drop(const fs::path& path) const {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path_text(path))});
        QDragEnterEvent enter({}, Qt::CopyAction, &files, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(&window(), &enter);
        QDropEvent release({}, Qt::CopyAction, &files, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(&window(), &release);
        settle();
    }

    void click(const QString& name) const {
        auto& button = child<QAbstractButton>(window(), name);
        ASSERT_TRUE(wait_until([&] { return button.isVisible(); }, std::chrono::seconds(5)));
        button.click();
    }
};

TEST_F(TheWindow, FitsASmallScreen) {
    EXPECT_LE(window().minimumSizeHint().width(), 1280);
    EXPECT_LE(window().minimumSizeHint().height(), 660);
}

TEST_F(TheWindow, ComesBackAsItWasLeft) {
    const Query filter{.search = {.text = "a", .regex = true}, .filters = {.category = "City", .with_language = "en"}};
    const SplitSettings split{.strategy = SplitStrategy::single, .max_triples = 2};
    document().set_filter(filter);
    document().select(entry(2).id);
    document().set_language("cy");
    document().set_split(split);
    window().show_page(PageId::splits);
    settle();
    on_page<QSplitter>("splits_parts").setSizes({400, 300});
    const QList<int> sizes = on_page<QSplitter>("splits_parts").sizes();

    restart();
    EXPECT_EQ(window().page(), PageId::splits);
    EXPECT_EQ(document().filter(), filter);
    EXPECT_EQ(document().selected_position(), 2);
    EXPECT_EQ(document().language(), "cy");
    EXPECT_EQ(document().split(), split);
    EXPECT_NEAR(on_page<QSplitter>("splits_parts").sizes().front(), sizes.front(), 2);
}

TEST_F(TheWindow, OpensTheSampleAndThenARecentProject) {
    window().show_page(PageId::start);
    click("file.open_sample.button");
    settle();
    EXPECT_EQ(document().corpus().size(), sample_corpus().size());

    window().show_page(PageId::start);
    settle();
    const auto& recent = on_page<QListWidget>("recent_projects");
    ASSERT_EQ(recent.count(), 2);
    QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(1)).center());
    settle();
    EXPECT_EQ(document().corpus().size(), 3);
    EXPECT_EQ(window().windowTitle(), "dŵr corpus – Verbena");
}

TEST_F(TheWindow, NamesABadFileAndOffersToLoadTheRest) {
    write_file(folder() / "many/a.xml", file_about("Aber"));
    write_file(folder() / "many/b.xml", "<benchmark>\n<entries></benchmark>");
    write_file(folder() / "many/c.xml", file_about("Caer"));
    window().show_page(PageId::start);
    drop(folder() / "many");
    EXPECT_THAT(banner().toStdString(), testing::AllOf(testing::HasSubstr("b.xml"), testing::HasSubstr("2")));
    EXPECT_EQ(document().corpus().size(), 3);

    click("banner_offer");
    settle();
    EXPECT_EQ(document().corpus().size(), 2);
    EXPECT_THAT(banner().toStdString(), testing::HasSubstr("b.xml"));
    click("banner_dismiss");
    EXPECT_EQ(banner(), "");
}

TEST_F(TheWindow, OffersTheNewestBackupOfADamagedProject) {
    const fs::path damaged = folder() / "damaged";
    Project::create(damaged, {document().corpus().front()});
    make_backup(damaged, BackupKind::manual);
    fs::resize_file(damaged / "project.db", 1000);
    window().workspace().open({damaged});
    settle();
    EXPECT_THAT(banner().toStdString(), testing::HasSubstr("damaged"));
    EXPECT_EQ(document().corpus().size(), 3);

    click("banner_offer");
    settle();
    EXPECT_EQ(document().corpus().size(), 1);
}

TEST_F(TheWindow, OffersNothingMoreForOneMissingFile) {
    window().workspace().open({folder() / "missing.xml"});
    settle();
    EXPECT_THAT(banner().toStdString(), testing::HasSubstr("missing.xml"));
    EXPECT_FALSE(child<QWidget>(window(), "banner_offer").isVisible());
}

TEST_F(TheWindow, AddsADroppedFileAsOneUndoStep) {
    write_file(folder() / "more.xml", file_about("Aber"));
    drop(folder() / "more.xml");
    auto& menu = child<QMenu>(window(), "drop_menu");
    menu.actions().constFirst()->trigger();
    menu.close();
    settle();
    EXPECT_EQ(document().visible().size(), 4);
    trigger(window(), "edit.undo");
    EXPECT_EQ(document().visible().size(), 3);
}

TEST_F(TheWindow, SavesAsWithItsHistoryAndItsPlace) {
    trigger(window(), "corpus.add_triple");
    document().select(entry(1).id);
    const fs::path before = document().project().folder();
    window().workspace().save_as(folder() / "kept");
    settle();
    EXPECT_EQ(document().project().folder(), folder() / "kept");
    EXPECT_FALSE(Project::exists_at(before));
    EXPECT_EQ(document().selected_position(), 1);
    EXPECT_EQ(document().project().undo_title()->text(), "Add triple");
}

TEST_F(TheWindow, StaysInTheProjectWhenSaveAsFails) {
    const fs::path before = document().project().folder();
    window().workspace().save_as(folder().path());
    settle();
    EXPECT_EQ(document().project().folder(), before);
    EXPECT_NE(banner(), "");
}

TEST_F(TheWindow, ExportsAllOrTheListedEntries) {
    document().set_filter({.filters = {.category = "City"}});
    window().workspace().export_entries(folder() / "all.xml", Workspace::Entries::all);
    window().workspace().export_entries(folder() / "some.xml", Workspace::Entries::filtered);
    settle();
    const Corpus all = load_corpus(std::array{folder() / "all.xml"}, BadFiles::fail, {});
    ASSERT_EQ(all.size(), 3);
    EXPECT_EQ(all[0].texts, entry(0).texts);
    EXPECT_EQ(load_corpus(std::array{folder() / "some.xml"}, BadFiles::fail, {}).size(), 2);
}

TEST_F(TheWindow, RefusesToExportOverAFileInItsOwnWords) {
    window().workspace().export_entries(corpus_file(), Workspace::Entries::all);
    settle();
    EXPECT_THAT(banner().toStdString(), testing::HasSubstr("tick “Replace files"));
}

TEST_F(TheWindow, HoldsOnToAProjectThatIsAtWorkUntilCancelled) {
    const auto wait_for_stop = [](const Monitor& monitor) {
        std::latch stopped(1);
        const std::stop_callback release(monitor.stop, [&] { stopped.count_down(); });
        stopped.wait();
        return 0;
    };
    document().tasks().start("Counting", &window(), wait_for_stop, [](int /*result*/) { ADD_FAILURE(); });
    trigger(window(), "file.open_sample");
    EXPECT_THAT(banner().toStdString(), testing::HasSubstr("Counting"));
    click("status_cancel");
    settle();
    EXPECT_EQ(document().corpus().size(), 3);
}

TEST_F(TheWindow, FollowsAndStopsATrainingInTheStatusBar) {
    const RunFolder run =
        RunFolder::create(document().project().runs_folder() / "first", TrainingJob{.model_name = "tiny"});
    {
        const RunWriter worker(run);
        worker.emit_event(Started{});
        worker.emit_event(Trained{.step = 410, .total_steps = 2000, .loss = 1.823, .seconds_left = 360});
        document().runs().refresh();
        EXPECT_EQ(child<QLabel>(window(), "status_training").text(),
                  "Training “first”  ·  step 410 of 2,000  ·  loss 1.82  ·  6 min left");
        click("status_stop");
        EXPECT_TRUE(run.stop_is_requested());
        worker.emit_event(Finished{.was_stopped = true});
    }
    document().runs().refresh();
    EXPECT_FALSE(child<QLabel>(window(), "status_training").isVisible());
    EXPECT_EQ(banner(), "Training “first” has stopped.");
}

TEST_F(TheWindow, RunsAnotherPagesActionFromThePalette) {
    window().show_page(PageId::splits);
    QTest::keyClick(&window(), Qt::Key_K, Qt::ControlModifier);
    auto& search = child<QLineEdit>(window(), "palette_search");
    ASSERT_TRUE(search.isVisible());
    type_text(search, "text add");
    QTest::keyClick(&search, Qt::Key_Up);
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_EQ(window().page(), PageId::corpus);
    EXPECT_EQ(entry(0).texts.size(), 4);
}

TEST_F(TheWindow, SaysWhenThePaletteHasNoSuchCommand) {
    QTest::keyClick(&window(), Qt::Key_K, Qt::ControlModifier);
    auto& search = child<QLineEdit>(window(), "palette_search");
    const auto& notice = child<QWidget>(window(), "palette_nothing");
    EXPECT_FALSE(notice.isVisible());
    type_text(search, "make coffee");
    EXPECT_TRUE(notice.isVisible());
    search.clear();
    EXPECT_FALSE(notice.isVisible());
    QTest::keyClick(&search, Qt::Key_Escape);
}

TEST_F(TheWindow, HasEveryPagesActionInAMenu) {
    QStringList items;
    for (const char* name : {"menu.file", "menu.edit", "menu.view", "menu.run"}) {
        auto& menu = child<QMenu>(window(), name);
        Q_EMIT menu.aboutToShow();
        for (const QAction* action : menu.findChildren<QAction*>()) {
            items.append(action->text().section(u'\t', 0, 0));
            EXPECT_EQ(items.back().isEmpty(), action->isSeparator()) << name << ": a row without a name";
        }
    }
    for (const char* page : {"page.corpus", "page.prompts", "page.splits", "page.train", "page.compare"}) {
        for (const QAction* action : child<QWidget>(window(), page).actions()) {
            EXPECT_TRUE(items.contains(action->text())) << action->objectName().toStdString();
        }
    }
}

TEST_F(TheWindow, HasNoMenuTallerThanAProjectorsScreen) {
    for (const char* name : {"menu.file", "menu.edit", "menu.view", "menu.run", "menu.help"}) {
        auto& top = child<QMenu>(window(), name);
        Q_EMIT top.aboutToShow();
        for (const QMenu* menu : top.findChildren<QMenu*>() + QList{&top}) {
            // Not the menu's own height, since it breaks into columns at the edge of the real screen.
            int height = 0;
            for (QAction* action : menu->actions()) {
                height += menu->actionGeometry(action).height();
            }
            EXPECT_GT(height, 0) << name << ' ' << menu->title().toStdString();
            EXPECT_LE(height, 700) << name << ' ' << menu->title().toStdString();
        }
    }
}

TEST_F(TheWindow, RemembersTheTheme) {
    trigger(window(), "view.theme.dark");
    EXPECT_TRUE(is_dark_theme());
    EXPECT_EQ(chosen_theme(), Theme::dark);
    trigger(window(), "view.theme.system");
    EXPECT_FALSE(is_dark_theme());
}

} // namespace
} // namespace verbena
