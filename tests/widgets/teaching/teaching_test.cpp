#include "actions/lessons/lesson_shelf.h"
#include "class_window.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "editors/code_editor.h"
#include "teaching/staging.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTextBlock>
#include <QToolButton>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Teaching : public ClassWindow {
protected:
    Teaching() : ClassWindow(MainWindow::Memory::remember) {}
    void TearDown() override {
        window.set_presenting(false);
        window.workspace().close();
        window_settings().clear();
    }

    fs::path lesson_file(const std::string& steps) const {
        write_file(home / "mine.md", "# Mine\n" + steps);
        return home / "mine.md";
    }
};

TEST_F(Teaching, ALessonLeavesTheUsersProjectAloneAndGoesBackToIt) {
    window.workspace().open_sample();
    settle();
    const fs::path own = window.document()->project().folder();
    window.show_page(PageId::compare);
    const std::string before = read_file(own / project_file_name);

    start(lesson_file("## A\n@damage sentences\n@fake numbers\n"));
    EXPECT_TRUE(shows_panel());
    EXPECT_NE(window.document()->project().folder(), own);
    press(Qt::Key_PageDown);

    EXPECT_FALSE(shows_panel());
    EXPECT_EQ(window.document()->project().folder(), own);
    EXPECT_EQ(window.page(), PageId::compare);
    EXPECT_TRUE(read_file(own / project_file_name) == before);
    EXPECT_THAT(recent_projects(), ElementsAre(fs::canonical(own)));
}

TEST_F(Teaching, OpeningAnotherProjectEndsTheLesson) {
    start(lesson_file("## A\n## B\n"));
    window.workspace().open_sample();
    settle();
    EXPECT_FALSE(shows_panel());
    EXPECT_FALSE(child<QAction>(window, "lesson.next").isEnabled());
}

TEST_F(Teaching, TheListOfStepsClosesWithItsLesson) {
    start(lesson_file("## A\n## B\n"));
    QMenu* steps = child<QToolButton>(window, "lesson_steps").menu();
    window.workspace().open_sample();
    steps->popup({});
    ASSERT_TRUE(steps->isVisible());
    settle();
    EXPECT_FALSE(steps->isVisible());
}

TEST_F(Teaching, APresentersKeysWorkWhileAnEditorHasTheFocus) {
    start(lesson_file("## A\n@show prompts\n## B\n## C\n"));
    child<QWidget>(window, "page.prompts").findChild<CodeEditor*>()->setFocus();
    press(Qt::Key_PageDown);
    EXPECT_EQ(runner().position(), 1);
    press(Qt::Key_PageUp);
    EXPECT_EQ(runner().position(), 0);
}

TEST_F(Teaching, OnlyTheLastOfSeveralQuickStepsIsShown) {
    start(lesson_file("## A\n## B\n@show compare\n## C\n@show corpus\n@entry 292\n{{triples}}\n"));
    trigger(window, "lesson.next");
    trigger(window, "lesson.next");
    settle();
    EXPECT_EQ(window.findChild<QWidget*>("page.compare"), nullptr);
    EXPECT_EQ(step_text(), "3");
}

TEST_F(Teaching, EveryViewCanBeShown) {
    std::string steps;
    for (const std::string_view view : enum_names<LessonView>) {
        steps += "## Step\n@model 10\n@show " + std::string(view) + "\n";
    }
    start(lesson_file(steps));
    for (const LessonView view : {LessonView::statistics, LessonView::compare_texts, LessonView::correct,
                                  LessonView::rate, LessonView::attention, LessonView::probes}) {
        runner().go_to(static_cast<std::size_t>(view));
        settle();
        EXPECT_EQ(window.page(), page_of(view));
    }
    EXPECT_THAT(errors, IsEmpty());
}

TEST_F(Teaching, ValuesLinksAndHtmlStayPlainWords) {
    start(lesson_file("## A\n@output **a** <b>b</b>\n{{output}} <i>c</i> [d](notes.txt)\n"));
    EXPECT_EQ(step_text(), "**a** <b>b</b> <i>c</i> d");
    for (const auto& range : child<QTextEdit>(window, "lesson_text").document()->begin().textFormats()) {
        EXPECT_FALSE(range.format.isAnchor());
    }
}

TEST_F(Teaching, ALessonWithAMistakeIsRefusedByLine) {
    start(lesson_file("## A\n@entry 999\n"));
    EXPECT_EQ(window.document(), nullptr);
    ASSERT_EQ(errors.size(), 1);
    EXPECT_TRUE(errors.front().contains("mine.md, line 3"));
}

TEST_F(Teaching, TheListFollowsATeachersEdits) {
    trigger(window, "lesson.list");
    settle();
    trigger(window, "lessons.copy");
    const auto& list = child<QListWidget>(window, "lesson_list");
    ASSERT_TRUE(wait_until([&list] { return list.count() == 8; }));
    EXPECT_EQ(list.currentRow(), 7);

    const auto& start_lesson = child<QAction>(window, "lessons.start");
    write_file(own_lessons_folder() / "my-prompt.md", "# Mine\n## A\n@shwo splits\n");
    ASSERT_TRUE(wait_until([&] { return !start_lesson.isEnabled(); }));
    EXPECT_TRUE(child<QLabel>(window, "lesson_outline").text().contains("line 3"));
    write_file(own_lessons_folder() / "my-prompt.md", "# Mine\n## A\n@show splits\n");
    ASSERT_TRUE(wait_until([&] { return start_lesson.isEnabled(); }));
    trigger(window, "lessons.start");
    settle();
    EXPECT_EQ(window.page(), PageId::splits);
}

TEST_F(Teaching, TheTourIsOfferedUntilItIsAnswered) {
    window.lessons().offer_tour();
    EXPECT_FALSE(shows_panel());
    child<QPushButton>(window, "tour_offer.accept").click();
    settle();
    EXPECT_EQ(runner().lesson().title, "The tour");
    EXPECT_TRUE(wait_until([this] { return window.findChild<QWidget*>("tour_offer") == nullptr; }));
    window.lessons().offer_tour();
    EXPECT_EQ(window.findChild<QWidget*>("tour_offer"), nullptr);
}

TEST_F(Teaching, PresentationModeEnlargesEveryPageAndKeepsTheWindowsSize) {
    window.workspace().open_sample();
    settle();
    trigger(window, "corpus.statistics");
    const double usual = QApplication::font().pointSizeF();
    const int row = child<QTableView>(window, "entries").rowHeight(0);

    trigger(window, "view.presentation");
    EXPECT_EQ(child<QTabWidget>(window, "corpus_views").currentIndex(), 1);
    EXPECT_GT(child<QTableView>(window, "entries").rowHeight(0), row);
    for (const std::string_view name : enum_names<PageId>) {
        window.show_page(enum_named<PageId>(name).value());
        settle();
        EXPECT_EQ(window.size(), QSize(1280, 720)) << name;
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        widget->ensurePolished();
        EXPECT_GT(widget->font().pointSizeF(), usual * 1.2)
            << widget->metaObject()->className() << ' ' << widget->objectName().toStdString();
    }

    trigger(window, "view.presentation");
    EXPECT_EQ(child<QWidget>(window, "page.learn").font().pointSizeF(), usual);
}

TEST_F(Teaching, PresentationModeKeepsWhatWasTyped) {
    const auto expect_typing_to_last = [this] {
        child<CodeEditor>(window, "learn_triples").setText("Alba | capital | Vela\nAlba | lea");
        child<QPlainTextEdit>(window, "explain.output").setPlainText("My own words");
        trigger(window, "view.presentation");
        settle();
        EXPECT_EQ(child<CodeEditor>(window, "learn_triples").text(), "Alba | capital | Vela\nAlba | lea");
        EXPECT_EQ(child<QPlainTextEdit>(window, "explain.output").toPlainText(), "My own words");
    };
    window.workspace().open_sample();
    settle();
    window.show_page(PageId::learn);
    expect_typing_to_last();

    start(lesson_file("## A\n@show metrics\n@output The lesson's words\n"));
    expect_typing_to_last();
}

} // namespace
} // namespace verbena
