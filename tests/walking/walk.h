// Goes through every page, tab and dialog of the real window, without knowing any of them.
#pragma once

#include "window/main_window.h"

#include <chrono>
#include <functional>

namespace verbena {

/// Unlike Qt's waits, it never sleeps while an event is due. Throws if `condition` does not come true.
void handle_events_until(const std::function<bool()>& condition);

/// A place is named by the way to it, such as `Compare ▸ Breakdown ▸ Table`.
class Walk {
public:
    explicit Walk(MainWindow& window) : window_(&window) {}
    virtual ~Walk() = default;
    Q_DISABLE_COPY_MOVE(Walk)

    /// Each page, and each of its tabs and views.
    void through_pages();
    /// Triggers each action of the pages and the window that is enabled and `is_wanted`.
    void through_actions(const std::function<bool(const QAction&)>& is_wanted);
    /// Calls `go`, and waits for the window. A dialog or menu that opens is gone through, and left.
    void step(const QString& place, const std::function<void()>& go);

protected:
    MainWindow& window() const { return *window_; }

    virtual void set_out_for(const QString& /*place*/) {}
    /// `shown` is the main window or a dialog, with nothing left to work out.
    virtual void look_at(const QString& place, QWidget& shown) = 0;
    /// Closes it.
    virtual void leave(const QString& place, QWidget& dialog);
    virtual void come_back_from_action(const QString& /*place*/) {}

private:
    void step_in(QWidget& shown, const QString& place, const std::function<void()>& go);
    void through_tabs(QWidget& shown, const QString& place, QList<const QObject*> outer);
    void through_actions_of(const QWidget& owner, std::optional<PageId> page,
                            const std::function<bool(const QAction&)>& is_wanted);
    void settle() const;

    MainWindow* window_;
};

/// `Compare ▸ Breakdown`
QString further(const QString& place, const QString& name);

} // namespace verbena
