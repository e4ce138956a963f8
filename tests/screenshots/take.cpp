// Takes the manual's pictures into pictures/, of the projects that the script `retake` has made in the current folder.
// It is written as a test, but is none of the suite's.
#include "widget_support/widget_support.h"
#include "window/main_window.h"

#include <QApplication>
#include <QComboBox>
#include <QTabBar>
#include <QTest>
#include <gtest/gtest.h>

#include <iostream>

namespace verbena {
namespace {

struct Shot {
    QString name;
    std::string project = "sample";
    std::string language = "en";
    PageId page = PageId::corpus;
    /// From 1. Without it, the page chooses.
    std::optional<std::size_t> entry;
    /// In turn: an action's id, a tab's title, or an item of a list that drops down.
    QStringList steps;
};

std::vector<Shot> all_shots() {
    return {{.name = "corpus", .language = "ru", .entry = 312},
            {.name = "concordance", .language = "ru", .steps = {"Concordance"}},
            {.name = "side-by-side", .page = PageId::compare, .entry = 312, .steps = {"Side by side", "Facts"}},
            {.name = "train", .page = PageId::train},
            {.name = "rate", .page = PageId::rate},
            {.name = "metrics-explained",
             .page = PageId::learn,
             .entry = 312,
             .steps = {"learn.show_metrics", "Rule-based"}},
            {.name = "correct", .project = "welsh", .language = "cy", .page = PageId::correct},
            {.name = "team", .project = "team", .language = "cy", .steps = {"team.show", "Conflicts"}},
            {.name = "compare", .project = "russian", .language = "ru", .page = PageId::compare}};
}

/// Ready for a while, since some work starts after a pause.
void settle(const MainWindow& window) {
    for (int turn = 0; turn < 4; ++turn) {
        QTest::qWait(150);
        if (!wait_until([&] { return window.document() != nullptr && window.is_ready(); })) {
            throw std::runtime_error("The window never became ready");
        }
    }
}

void take_step(const MainWindow& window, const QString& step) {
    for (QComboBox* box : window.findChildren<QComboBox*>()) {
        if (box->isVisible() && box->findText(step) >= 0) {
            choose(*box, step);
            return;
        }
    }
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab).startsWith(step)) {
                tabs->setCurrentIndex(tab);
                return;
            }
        }
    }
    trigger(window, step);
}

QPixmap picture_of(const Shot& shot) {
    MainWindow window(MainWindow::Memory::forget);
    window.show();
    window.workspace().open({fs::absolute(shot.project)});
    settle(window);
    window.document()->set_language(shot.language);
    window.show_page(shot.page);
    settle(window);
    if (shot.entry) {
        window.document()->select(window.document()->corpus().at(*shot.entry - 1).id);
    }
    for (const QString& step : shot.steps) {
        take_step(window, step);
        settle(window);
    }
    settle(window);
    QWidget* front = QApplication::activeWindow();
    return (front != nullptr ? front : &window)->grab();
}

TEST(Screenshots, AreTaken) {
    for (const Shot& shot : all_shots()) {
        if (fs::exists(shot.project)) {
            EXPECT_TRUE(picture_of(shot).save("pictures/" + shot.name + ".png"));
        } else {
            std::cout << "Left out " << shot.name.toStdString() << ", as there is no project " << shot.project << '\n';
        }
    }
}

} // namespace
} // namespace verbena
