#include "widget_support/page_support.h"

#include "document/qt_text.h"
#include "widget_support/widget_support.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTest>
#include <QTimer>
#include <gtest/gtest.h>

namespace verbena {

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
