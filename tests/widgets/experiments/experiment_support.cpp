#include "experiment_support.h"

#include "document/qt_text.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QBarSeries>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

namespace verbena {

void ExperimentTest::TearDown() {
    document.runs().refresh();
    for (const RunFollower& follower : document.runs().all()) {
        follower.run().request_stop();
    }
    EXPECT_TRUE(wait_until([this] {
        return std::ranges::none_of(document.runs().all(),
                                    [](const RunFollower& follower) { return is_active(follower.status().state); });
    }));
}

void show_page(QWidget& page) {
    page.resize(1120, 640);
    page.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&page));
}

void check_models_of(const QAbstractItemView& view) {
    QAbstractItemModel* model = view.model();
    while (model != nullptr) {
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        const auto* proxy = qobject_cast<QAbstractProxyModel*>(model);
        model = proxy != nullptr ? proxy->sourceModel() : nullptr;
    }
}

QStringList column_of(const QAbstractItemView& view, int column) {
    QStringList cells;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        cells.append(view.model()->index(row, column).data().toString());
    }
    return cells;
}

void click_bar(BarChart& chart, int row, int group) {
    QTest::qWait(0);
    const auto* series = qobject_cast<QBarSeries*>(chart.chart()->series().constFirst());
    const double offset = series->barWidth() * ((row + 0.5) / series->count() - 0.5);
    const Bar& bar = chart.bars().rows.at(static_cast<std::size_t>(row)).bars.at(static_cast<std::size_t>(group));
    const QPointF middle = chart.chart()->mapToPosition({group + offset, bar.value / 2});
    QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.mapFromScene(chart.chart()->mapToScene(middle)));
    QTest::qWait(0);
}

void with_file_dialog(const std::vector<fs::path>& files, const std::function<void()>& open) {
    QStringList names;
    for (const fs::path& file : files) {
        names.append(files.size() > 1 ? u'"' + path_text(file) + u'"' : path_text(file));
    }
    QTimer::singleShot(0, [names] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr);
        child<QLineEdit>(*dialog, "fileNameEdit").setText(names.join(u' '));
        dialog->accept();
    });
    open();
}

} // namespace verbena
