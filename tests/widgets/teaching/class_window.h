// A real window in which lessons are taken.
#pragma once

#include "support/support.h"
#include "teaching/lesson_runner.h"
#include "widget_support/widget_support.h"
#include "window/lesson_actions.h"
#include "window/main_window.h"

#include <QTest>
#include <QTextEdit>

namespace verbena {

class ClassWindow : public testing::Test {
protected:
    explicit ClassWindow(MainWindow::Memory memory = MainWindow::Memory::forget) : window(memory) {
        QObject::connect(&window.workspace(), &Workspace::announced, [this](const QString& text, Severity severity) {
            if (severity == Severity::error) {
                errors.append(text);
            }
        });
        QObject::connect(&runner(), &LessonRunner::step_shown,
                         [this](const std::vector<LiveValue>& shown) { values = shown; });
        window.resize(1280, 720);
        window.show();
        window.activateWindow();
    }

    LessonRunner& runner() const { return *window.findChild<LessonRunner*>(); }
    const LessonStep& step() const { return runner().lesson().steps.at(runner().position()); }
    QString step_text() const { return child<QTextEdit>(window, "lesson_text").toPlainText(); }
    bool shows_panel() const { return child<QWidget>(window, "lesson_panel").isVisible(); }

    /// Ready twice in a row, since one result may ask for the next.
    void settle() {
        for (int look = 0; look < 2; ++look) {
            QTest::qWait(20);
            ASSERT_TRUE(wait_until([this] { return window.is_ready(); }, std::chrono::minutes(10)));
        }
    }

    void start(const std::string& name) {
        window.lessons().start(name);
        settle();
    }

    /// As a presenter's remote does, to whatever has the focus.
    void press(Qt::Key key) {
        ASSERT_TRUE(window.isActiveWindow()) << "Another window has taken the keyboard.";
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key);
        settle();
    }

    TemporaryFolder home;
    ScopedVariable data{"XDG_DATA_HOME", home.path()};
    QStringList errors;
    std::vector<LiveValue> values;
    MainWindow window;
};

} // namespace verbena
