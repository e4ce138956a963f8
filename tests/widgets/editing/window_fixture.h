// The real window, open on a small corpus in a folder of its own.
#pragma once

#include "support/support.h"
#include "widget_support/widget_support.h"
#include "window/main_window.h"

#include <memory>

namespace verbena {

/// Every item model in the window runs under `QAbstractItemModelTester`.
class WindowFixture : public testing::Test {
protected:
    WindowFixture();

    /// Closes the window, and opens another on the same corpus.
    void restart();
    void settle() const;

    MainWindow& window() const { return *window_; }
    Document& document() const { return *window_->document(); }
    const Entry& entry(std::size_t position) const { return document().corpus().at(position); }
    const TemporaryFolder& folder() const { return folder_; }
    fs::path corpus_file() const { return folder_ / "dŵr corpus.xml"; }

    /// The widget with this name on the page that is showing.
    template <typename Widget>
    Widget& on_page(const QString& name) const {
        return child<Widget>(child<QWidget>(*window_, QString("page.") + name_of(window_->page()).data()), name);
    }

    /// What the banner says; empty if it is not showing.
    QString banner() const;
    /// What another program finds in the project's folder.
    Project stored() const { return Project::open(document().project().folder()); }

    /// A WebNLG file with one entry.
    static std::string file_about(const std::string& subject);

private:
    TemporaryFolder folder_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace verbena
