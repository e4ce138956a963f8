#include "style/tab_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace verbena {
namespace {

QWidgetList widgets_in(const QLayout& layout) {
    QWidgetList widgets;
    for (int place = 0; place < layout.count(); ++place) {
        QLayoutItem* item = layout.itemAt(place);
        widgets.append(item->layout() != nullptr ? widgets_in(*item->layout()) : QWidgetList{item->widget()});
    }
    return widgets;
}

/// Those that no layout holds, such as a splitter's panes, come first, from the top and the left.
QWidgetList children_in_order(const QWidget& parent) {
    // A main window's layout has an order of its own.
    const QWidgetList laid_out =
        parent.layout() != nullptr && !parent.inherits("QMainWindow") ? widgets_in(*parent.layout()) : QWidgetList();
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isWindow() || !child->isVisible(); });
    const auto top_of_row = [siblings = children](const QWidget* child) {
        int top = child->y();
        for (const QWidget* sibling : siblings) {
            top = sibling->geometry().bottom() >= child->y() ? std::min(top, sibling->y()) : top;
        }
        return top;
    };
    std::ranges::stable_sort(children, {}, [&](const QWidget* child) {
        return std::tuple(laid_out.indexOf(child), top_of_row(child), child->x(), child->y());
    });
    return children;
}

void list_in_order(const QWidget& parent, QWidgetList& order) {
    for (QWidget* child : children_in_order(parent)) {
        order.append(child);
        list_in_order(*child, order);
    }
}

bool is_tab_stop(const QWidget* widget) {
    return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
}

} // namespace

bool focus_next_in_layout(QWidget& window, bool is_forward) {
    QWidgetList order;
    list_in_order(window, order);
    if (!is_forward) {
        std::ranges::reverse(order);
    }
    std::ranges::rotate(order, order.begin() + (order.indexOf(window.focusWidget()) + 1));
    const auto next = std::ranges::find_if(order, is_tab_stop);
    if (next == order.end()) {
        return false;
    }
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    (*next)->setFocus(is_forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace verbena
