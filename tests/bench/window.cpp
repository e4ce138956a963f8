// bench-window PROJECT: opens the real window, types in its search and in a text, and prints the times as JSON.
// The text stays edited. corpus.py runs this.

#include "timing.h"
#include "window/view_actions.h"

#include <QLineEdit>
#include <QTest>

namespace verbena {
namespace {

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
    return mean_and_worst(times);
}

void measure(const fs::path& project) {
    apply_theme(chosen_theme());
    MainWindow window(MainWindow::Memory::forget);
    open_and_wait(window, project);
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
    return verbena::run_benchmark(argc, argv, verbena::measure);
}
