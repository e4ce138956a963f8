#include "walking/walk.h"

#include "controls/segmented.h"
#include "document/qt_text.h"
#include "window/page_names.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDialog>
#include <QTabBar>

namespace verbena {
namespace {

/// One tab of a bar, or one button of a `Segmented`.
struct Tab {
    QString title;
    bool is_current = false;
    std::function<void()> choose;
};

std::vector<Tab> tabs_of(QWidget& chooser) {
    std::vector<Tab> tabs;
    if (auto* bar = qobject_cast<QTabBar*>(&chooser); bar != nullptr) {
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->isTabEnabled(index) && bar->isTabVisible(index)) {
                tabs.push_back({.title = bar->tabText(index),
                                .is_current = index == bar->currentIndex(),
                                .choose = [bar, index] { bar->setCurrentIndex(index); }});
            }
        }
    } else if (qobject_cast<Segmented*>(&chooser) != nullptr) {
        for (QAbstractButton* button : chooser.findChildren<QAbstractButton*>()) {
            tabs.push_back(
                {.title = button->text(), .is_current = button->isChecked(), .choose = [button] { button->click(); }});
        }
    }
    return tabs;
}

QWidgetList shown_windows() {
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget* one) { return !one->isVisible() || one->windowType() == Qt::ToolTip; });
    return windows;
}

} // namespace

void handle_events_until(const std::function<bool()>& condition) {
    const QDeadlineTimer patience(std::chrono::minutes(10));
    QTimer waker;
    waker.start(std::chrono::milliseconds(2));
    QApplication::processEvents();
    while (!condition()) {
        if (patience.hasExpired()) {
            throw std::runtime_error("The window never became ready.");
        }
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
}

QString further(const QString& place, const QString& name) {
    return place.isEmpty() ? name : place + " ▸ " + name;
}

void Walk::settle() const {
    // What arrives may start more work.
    do {
        handle_events_until([this] { return window_->is_ready(); });
    } while (!window_->is_ready());
}

void Walk::leave(const QString& /*place*/, QWidget& dialog) {
    dialog.close();
}

void Walk::step(const QString& place, const std::function<void()>& go) {
    step_in(*window_, place, go);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Walk::step_in(QWidget& shown, const QString& place, const std::function<void()>& go) {
    bool has_opened_one = false;
    const auto visit_what_opened = [&, known = shown_windows()] {
        const QWidgetList windows = shown_windows();
        const auto found = std::ranges::find_if(windows, [&](QWidget* one) { return !known.contains(one); });
        const QPointer<QWidget> opened = found != windows.end() ? *found : nullptr;
        if (!opened.isNull()) {
            has_opened_one = true;
            settle();
        }
        if (!opened.isNull() && opened->isVisible()) {
            look_at(place, *opened);
            through_tabs(*opened, place, {});
            leave(place, *opened);
        }
    };
    // `go` does not return from a dialog that has an event loop of its own.
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, visit_what_opened);
    watcher.start(std::chrono::milliseconds(1));
    const QPointer<QWidget> origin(&shown);
    set_out_for(place);
    go();
    settle();
    watcher.stop();
    visit_what_opened();
    if (!has_opened_one && !origin.isNull()) {
        look_at(place, *origin);
    }
}

void Walk::through_tabs(QWidget& shown, const QString& place, QList<const QObject*> outer) {
    QList<QPointer<QWidget>> choosers;
    for (QWidget* widget : shown.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &shown && !outer.contains(widget) && !tabs_of(*widget).empty()) {
            choosers.append(widget);
            outer.append(widget);
        }
    }
    for (const QPointer<QWidget>& chooser : std::as_const(choosers)) {
        const std::vector<Tab> tabs = chooser.isNull() ? std::vector<Tab>() : tabs_of(*chooser);
        for (const Tab& tab : tabs) {
            if (!tab.is_current) {
                step_in(shown, further(place, tab.title), tab.choose);
                through_tabs(shown, further(place, tab.title), outer);
            }
        }
        if (const auto first = std::ranges::find_if(tabs, &Tab::is_current); first != tabs.end()) {
            first->choose();
            settle();
        }
    }
}

void Walk::through_pages() {
    for (const PageId page : all_pages) {
        step(page_title(page), [this, page] { window_->show_page(page); });
        through_tabs(*window_, page_title(page), {});
    }
}

void Walk::through_actions(const std::function<bool(const QAction&)>& is_wanted) {
    for (const PageId page : all_pages) {
        step(further(page_title(page), "again"), [this, page] { window_->show_page(page); });
        through_actions_of(*window_->findChild<QWidget*>("page." + to_qt(name_of(page))), page, is_wanted);
    }
    window_->show_page(PageId::corpus);
    through_actions_of(*window_, std::nullopt, is_wanted);
}

void Walk::through_actions_of(const QWidget& owner, std::optional<PageId> page,
                              const std::function<bool(const QAction&)>& is_wanted) {
    const QList<QAction*> listed = owner.actions();
    for (const QPointer<QAction>& action : QList<QPointer<QAction>>(listed.begin(), listed.end())) {
        window_->show_page(page.value_or(window_->page()));
        settle();
        if (!action.isNull() && action->isEnabled() && !action->isSeparator() && is_wanted(*action)) {
            const QString place = further(page ? page_title(*page) : QString(), action->objectName());
            step(place, [action] { action->trigger(); });
            come_back_from_action(place);
        }
    }
}

} // namespace verbena
