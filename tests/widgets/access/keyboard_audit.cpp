#include "audits.h"
#include "style/contrast.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QTest>

#include <algorithm>

namespace verbena {
namespace {

QWidget* press_tab(QWidget& window, Qt::Key key = Qt::Key_Tab) {
    QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key);
    return window.focusWidget();
}

/// From where the focus is, until it comes to a stop a second time. That one ends the list too.
QWidgetList round_of_stops(QWidget& window, Qt::Key key) {
    QWidgetList stops;
    while (stops.isEmpty() || (stops.count(stops.back()) == 1 && stops.back() != nullptr)) {
        stops.append(press_tab(window, key));
    }
    return stops;
}

/// What scrolls is taken to lie where its frame is.
QRect place_in(const QWidget& frame, const QWidget& widget) {
    const QWidget* outer = &widget;
    for (const QWidget* parent = &widget; parent != &frame; parent = parent->parentWidget()) {
        outer = parent->inherits("QScrollArea") ? parent : outer;
    }
    return {outer->mapTo(&frame, QPoint()), outer->size()};
}

/// Reading goes to the right, or down, or to the top of the next column.
bool goes_back(const QWidget& from, const QWidget& to) {
    const QWidget* frame = from.parentWidget();
    while (!frame->isAncestorOf(&to)) {
        frame = frame->parentWidget();
    }
    const QRect before = place_in(*frame, from);
    const QRect after = place_in(*frame, to);
    const bool is_above = after.bottom() < before.top();
    const bool is_left = after.right() < before.left();
    return (is_above && after.left() <= before.left()) || (is_left && after.top() < before.center().y());
}

/// The arrow keys go on from one button of a group to the others.
bool is_reached(QWidget& control, const QWidgetList& stops) {
    const auto* button = qobject_cast<QAbstractButton*>(&control);
    const auto is_fellow = [button](const QWidget* stop) {
        const auto* other = qobject_cast<const QAbstractButton*>(stop);
        return button != nullptr && other != nullptr &&
               (button->group() != nullptr ? other->group() == button->group()
                                           : button->autoExclusive() && other->parent() == button->parent());
    };
    return stops.contains(&control) || std::ranges::any_of(stops, is_fellow);
}

/// More of it must change than a caret would.
bool shows_focus(QWidget& stop, QWidget& elsewhere) {
    constexpr int least_pixels = 36;
    const auto picture_with_focus_on = [&stop](QWidget& focus) {
        focus.setFocus(Qt::TabFocusReason);
        return stop.window()->grab({stop.mapTo(stop.window(), QPoint()), stop.size()}).toImage();
    };
    const QImage with = picture_with_focus_on(stop);
    const QImage without = picture_with_focus_on(elsewhere);
    int changed = 0;
    for (int y = 0; y < std::min(with.height(), without.height()) && changed < least_pixels; ++y) {
        for (int x = 0; x < std::min(with.width(), without.width()); ++x) {
            if (with.pixel(x, y) != without.pixel(x, y) &&
                contrast_between(with.pixel(x, y), without.pixel(x, y)) >= least_shape_contrast) {
                ++changed;
            }
        }
    }
    return changed >= least_pixels;
}

QStringList unseen_stops(const QWidgetList& stops) {
    constexpr auto seen_property = "focus_was_audited";
    QStringList faults;
    for (QWidget* stop : stops) {
        QWidget* elsewhere = stop != stops.front() ? stops.front() : stops.back();
        // Pictures take time, and most controls are seen from many tabs.
        const bool is_in_sight = stop->visibleRegion().boundingRect() == stop->rect();
        if (stop != elsewhere && is_in_sight && !stop->property(seen_property).toBool()) {
            stop->setProperty(seen_property, true);
            if (!shows_focus(*stop, *elsewhere)) {
                faults.append(describe_widget(*stop) + " does not show that it has the focus");
            }
        }
    }
    return faults;
}

QStringList order_faults(const QWidgetList& stops) {
    const auto next_after = [&stops](QWidget* stop) { return stops[(stops.indexOf(stop) + 1) % stops.size()]; };
    // The next round starts with the longest way up and to the left. The top of the next column is no such start.
    const QWidget* last = std::ranges::max(stops, {}, [&](QWidget* stop) {
        const QPoint way = stop->mapToGlobal(QPoint()) - next_after(stop)->mapToGlobal(QPoint());
        return std::tuple(-way.x() < stop->width(), way.y(), way.x());
    });
    QStringList faults;
    for (QWidget* stop : stops) {
        if (stop != last && goes_back(*stop, *next_after(stop))) {
            faults.append("Tab goes back from " + describe_widget(*stop) + " to " + describe_widget(*next_after(stop)));
        }
    }
    return faults;
}

} // namespace

QStringList keyboard_faults(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        return {describe_widget(window) + " cannot be made active"};
    }
    QWidgetList stops = round_of_stops(window, Qt::Key_Tab);
    if (stops.back() == nullptr) {
        return {describe_widget(window) + " has nothing that takes the focus"};
    }
    // A group of buttons narrows to one stop once it has had the focus.
    stops = round_of_stops(window, Qt::Key_Tab);
    stops.pop_back();

    QStringList faults = order_faults(stops);
    for (QWidget* widget : shown_widgets(window)) {
        if (widget->isEnabled() && is_control(*widget) && !is_reached(*widget, stops)) {
            faults.append(stops.size() == 1 ? describe_widget(*stops.front()) + " traps the focus"
                                            : "Tab never reaches " + describe_widget(*widget));
        }
    }
    if (const QWidgetList back = round_of_stops(window, Qt::Key_Backtab); back.size() != stops.size() + 1) {
        faults.append("Shift+Tab has other stops than Tab, around " + describe_widget(*back.back()));
    }
    return faults + unseen_stops(stops);
}

} // namespace verbena
