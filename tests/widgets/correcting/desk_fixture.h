// The real window on the Correct page, worked by keys as an annotator would.
#pragma once

#include "correcting/desk_text.h"
#include "pages/correct/marked_text.h"
#include "support/support.h"
#include "widget_support/widget_support.h"
#include "window/main_window.h"

#include <QDialog>

namespace verbena {

/// The Irish texts are model-written, and no speaker has checked them.
class DeskFixture : public testing::Test {
protected:
    DeskFixture();

    void open_corpus(std::string_view xml);
    void settle();

    Document& document() const { return *window.document(); }
    template <typename Widget>
    Widget& on_page(const QString& name) const {
        return child<Widget>(child<QWidget>(window, "page.correct"), name);
    }
    MarkedText& editor() const { return on_page<MarkedText>("correction"); }
    QString label(const QString& name) const;
    QStringList rows_of(const QString& list) const;

    /// The first Irish text of the entry, as another program finds it in the project's folder.
    DeskText stored(std::size_t position) const;

    /// To whatever has the focus.
    void press(const QString& keys);
    static void type(const QString& text);
    /// Opens the entry's text by way of the queue.
    void go_to(std::size_t position);
    void select_words(std::string_view words) const;
    /// Waits until it has the focus.
    QDialog& dialog(const QString& name);
    void wait_for_page();

    TemporaryFolder folder;
    MainWindow window{MainWindow::Memory::forget};
};

} // namespace verbena
