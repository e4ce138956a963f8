// A walk through all that the window can show.
#pragma once

#include "support/support.h"
#include "window/main_window.h"

#include <QLocale>

#include <functional>

namespace verbena {

/// The real window, on a project whose own words have no Latin letter. Make it after choosing the language.
class TouredWindow {
public:
    TouredWindow();

    MainWindow& window() { return window_; }
    const TemporaryFolder& folder() const { return folder_; }
    void settle() const;

    /// Is given a window or a dialog, and a name for what it now shows.
    using Look = std::function<void(QWidget& shown, const QString& place)>;

    /// Each page and tab, and whatever an action that ends in an ellipsis opens.
    void tour(const Look& look);

private:
    ScopedVariable offline_{"HF_HUB_OFFLINE", "1"};
    TemporaryFolder folder_;
    MainWindow window_{MainWindow::Memory::forget};
};

/// The window's language and locale, until the end of the scope.
class ScopedLanguage {
public:
    ScopedLanguage(const QString& choice, const QLocale& locale);
    ~ScopedLanguage();
    Q_DISABLE_COPY_MOVE(ScopedLanguage)

private:
    QLocale before_;
};

} // namespace verbena
