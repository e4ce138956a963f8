// bench-compare PROJECT: opens the real window, turns to Compare, changes the filter in front of each tab, and prints
// the times as JSON. compare.py runs this.

#include "timing.h"
#include "window/view_actions.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>
#include <fmt/ranges.h>

#include <set>

namespace verbena {
namespace {

/// From `change` until `is_done`, and what that left has been painted.
double time_until(const std::function<void()>& change, const std::function<bool()>& is_done) {
    const double start = now_in_milliseconds();
    change();
    while (!is_done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    return now_in_milliseconds() - start;
}

/// Until the page has worked out all that follows from `change`.
double time_until_drawn(MainWindow& window, const std::function<void()>& change) {
    return time_until(change, [&window] { return window.is_ready(); });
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
    // That last form is a table, which shows its top rows before it tests the others.
    const QAbstractItemModel* table = window.findChild<QTableView*>("breakdown_table")->model();
    std::vector<double> first_draws;
    for (const Query& filter : filters_for(window.document()->corpus())) {
        const QSignalSpy resets(table, &QAbstractItemModel::modelReset);
        const QSignalSpy changes(table, &QAbstractItemModel::dataChanged);
        first_draws.push_back(time_until([&] { window.document()->set_filter(filter); },
                                         [&] { return !resets.empty() || !changes.empty(); }));
        time_until_drawn(window, [] {});
    }
    by_tab.push_back(fmt::format(R"("that table, until the rows in view are whole": {})", mean_and_worst(first_draws)));
    std::cout << fmt::format(R"({{"systems": {}, "scoring": {}, "checking": {}, "filter": {{{}}}}})", scores.rowCount(),
                             scoring, checking, fmt::join(by_tab, ", "));
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    return verbena::run_benchmark(argc, argv, verbena::measure);
}
