// What the benchmarks of the window share.
#pragma once

#include "window/main_window.h"

#include <QApplication>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <numeric>
#include <vector>

namespace verbena {

/// The monotonic clock, which the caller reads too.
inline double now_in_milliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// As a JSON object.
inline std::string mean_and_worst(const std::vector<double>& times) {
    const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    return fmt::format(R"({{"mean": {}, "worst": {}}})", mean, std::ranges::max(times));
}

/// Returns once the project is on the screen.
inline void open_and_wait(MainWindow& window, const fs::path& project) {
    window.show();
    window.workspace().open({project});
    while (window.document() == nullptr && !window.workspace().tasks().running().empty()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (window.document() == nullptr) {
        throw Error(phrase("%1 did not open."), project);
    }
    QApplication::processEvents();
}

/// The `main` of a program that takes an argument for each word of `usage`.
inline int run_benchmark(int argc, char** argv, std::string_view usage, const std::function<void()>& measure) {
    const QApplication application(argc, argv);
    if (argc != std::ranges::count(usage, ' ') + 2) {
        std::cerr << "Usage: " << argv[0] << ' ' << usage << '\n';
        return 2;
    }
    try {
        measure();
        return 0;
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}

/// The same, for a program whose one argument is a project.
inline int run_benchmark(int argc, char** argv, void (*measure)(const fs::path&)) {
    return run_benchmark(argc, argv, "PROJECT", [=] { measure(argv[1]); });
}

} // namespace verbena
