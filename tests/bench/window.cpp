// bench-window PROJECT: opens the real window, types in its search and in a text, and prints the times as JSON.
// The text stays edited. corpus.py runs this.

#include "window/main_window.h"
#include "window/view_actions.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>
#include <vector>

namespace verbena {
namespace {

/// The monotonic clock, which the caller reads too.
double now_in_milliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// From each key to the end of the repainting that it causes, as a JSON object.
std::string time_typing(QWidget& editor, std::string_view keys) {
    editor.setFocus();
    QTest::qWait(100);
    std::vector<double> times;
    for (const char key : keys) {
        const double start = now_in_milliseconds();
        QTest::keyClick(&editor, key);
        QApplication::processEvents();
        times.push_back(now_in_milliseconds() - start);
        QTest::qWait(80);
    }
    const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    return fmt::format(R"({{"mean": {}, "worst": {}}})", mean, std::ranges::max(times));
}

void measure(const fs::path& project) {
    apply_theme(chosen_theme());
    MainWindow window(MainWindow::Memory::forget);
    window.show();
    window.workspace().open({project});
    while (window.document() == nullptr && !window.workspace().tasks().running().empty()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (window.document() == nullptr) {
        throw Error(phrase("%1 did not open."), project);
    }
    QApplication::processEvents();
    const double on_screen_at = now_in_milliseconds();

    while (!window.is_ready()) {
        QTest::qWait(10);
    }
    const auto* page = window.findChild<QWidget*>("page.corpus");
    const std::string editing = time_typing(*page->findChild<QWidget*>("text_0"), "and so it goes on ");
    const std::string searching = time_typing(*page->findChild<QLineEdit*>("search"), "the city of texas");
    std::cout << fmt::format(R"({{"on_screen_at": {}, "editor": {}, "search": {}}})", on_screen_at, editing, searching);
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::cerr << "Usage: bench-window PROJECT\n";
        return 2;
    }
    try {
        verbena::measure(argv[1]);
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
