// bench-compare PROJECT: opens the real window, turns to Compare, changes the filter in front of each tab, and prints
// the times as JSON. compare.py runs this.

#include "timing.h"
#include "window/view_actions.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTabWidget>
#include <QTableView>
#include <fmt/ranges.h>

#include <set>

namespace verbena {
namespace {

/// From `change` until the page has worked out and painted all that follows from it.
double time_until_drawn(MainWindow& window, const std::function<void()>& change) {
    const double start = now_in_milliseconds();
    change();
    while (!window.is_ready()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    return now_in_milliseconds() - start;
}

/// Some categories and sizes, and last the slowest change of all: back to every entry.
std::vector<Query> filters_for(const Corpus& corpus) {
    std::set<std::string> categories;
    std::ranges::transform(corpus, std::inserter(categories, categories.end()), &Entry::category);
    std::vector<Query> filters;
    for (const std::string& category : categories) {
        if (filters.size() < 4) {
            filters.push_back({.filters = {.category = category}});
        }
    }
    for (const std::size_t size : {1U, 3U, 5U}) {
        filters.push_back({.filters = {.size = size}});
    }
    filters.emplace_back();
    return filters;
}

void measure(const fs::path& project) {
    apply_theme(chosen_theme());
    MainWindow window(MainWindow::Memory::forget);
    open_and_wait(window, project);
    time_until_drawn(window, [] {});
    const double start = now_in_milliseconds();
    window.show_page(PageId::compare);
    const QAbstractItemModel& scores = *window.findChild<QTableView*>("scores")->model();
    while (scores.index(scores.rowCount() - 1, 1).data().toDouble() <= 0) {
        if (window.is_ready()) {
            throw Error(phrase("%1 was not scored."), project);
        }
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    const double scoring = now_in_milliseconds() - start;
    // Coverage follows the other scores.
    const double checking = time_until_drawn(window, [] {});

    std::vector<std::string> by_tab;
    auto* tabs = window.findChild<QTabWidget*>("compare_tabs");
    const auto time_filters = [&](const QString& view) {
        std::vector<double> times;
        for (const Query& filter : filters_for(window.document()->corpus())) {
            times.push_back(time_until_drawn(window, [&] { window.document()->set_filter(filter); }));
        }
        by_tab.push_back(fmt::format(R"("{}": {})", view.toStdString(), mean_and_worst(times)));
    };
    // The last tab scores everything again in several ways, and shows its progress.
    for (int tab = 0; tab < tabs->count() - 1; ++tab) {
        time_until_drawn(window, [=] { tabs->setCurrentIndex(tab); });
        time_filters(tabs->tabText(tab));
    }

    // The grouping with by far the most groups.
    time_until_drawn(window, [=] { tabs->setCurrentIndex(1); });
    auto* grouping = tabs->currentWidget()->findChild<QComboBox*>("grouping");
    grouping->setCurrentText("Predicate");
    for (QAbstractButton* form : window.findChild<QWidget*>("breakdown_form")->findChildren<QAbstractButton*>()) {
        time_until_drawn(window, [=] { form->click(); });
        time_filters(grouping->currentText() + ": " + form->text());
    }
    std::cout << fmt::format(R"({{"systems": {}, "scoring": {}, "checking": {}, "filter": {{{}}}}})", scores.rowCount(),
                             scoring, checking, fmt::join(by_tab, ", "));
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    return verbena::run_benchmark(argc, argv, verbena::measure);
}
