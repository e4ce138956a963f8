#include "audits.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>

#include <algorithm>

namespace verbena {
namespace {

bool has_accessible_name(QWidget& widget) {
    // Qt gives a list's chosen item in place of its name, and a bar is known by its tabs.
    if (qobject_cast<QComboBox*>(&widget) != nullptr) {
        const QList<QLabel*> labels = widget.window()->findChildren<QLabel*>();
        return !widget.accessibleName().isEmpty() || std::ranges::count(labels, &widget, &QLabel::buddy) > 0;
    }
    return qobject_cast<QTabBar*>(&widget) != nullptr ||
           !QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

bool has_mute_icon(const QAbstractItemView& view) {
    const QAbstractItemModel& model = *view.model();
    for (int row = 0; row < std::min(model.rowCount(), 50); ++row) {
        for (int column = 0; model.hasIndex(row, column); ++column) {
            const QModelIndex cell = model.index(row, column);
            if (!cell.data(Qt::DecorationRole).value<QIcon>().isNull() && cell.data().toString().isEmpty() &&
                cell.data(Qt::AccessibleTextRole).toString().isEmpty()) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

QWidgetList shown_widgets(const QWidget& window) {
    QWidgetList widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&window](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

bool is_control(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (widget.focusProxy() != nullptr || widget.inherits("QScrollBar") || widget.inherits("QHeaderView") ||
        widget.inherits("QScrollArea") || parent->inherits("QLineEdit") || parent->inherits("QTabBar") ||
        (widget.objectName().startsWith("qt_") && !widget.inherits("QTabBar"))) {
        return false;
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label != nullptr) {
        return label->textFormat() != Qt::PlainText && label->text().contains("<a ");
    }
    return (widget.focusPolicy() & Qt::TabFocus) != 0 || widget.inherits("QAbstractButton") ||
           widget.inherits("QAbstractScrollArea") || widget.inherits("QAbstractSlider") ||
           widget.inherits("QComboBox") || widget.inherits("QLineEdit");
}

QString describe_widget(const QWidget& widget) {
    const QWidget* around = widget.parentWidget();
    while (around != nullptr && (around->objectName().isEmpty() || around->objectName().startsWith("qt_"))) {
        around = around->parentWidget();
    }
    return QStringLiteral("%1 %2 in %3")
        .arg(widget.metaObject()->className(), widget.objectName(), around != nullptr ? around->objectName() : "");
}

QStringList naming_faults(const QWidget& window) {
    QStringList faults;
    for (QWidget* widget : shown_widgets(window)) {
        if (!is_control(*widget)) {
            continue;
        }
        if (!has_accessible_name(*widget)) {
            faults.append(describe_widget(*widget) + " has no accessible name");
        }
        const auto* view = qobject_cast<QAbstractItemView*>(widget);
        if (view != nullptr && view->model() != nullptr && has_mute_icon(*view)) {
            faults.append(describe_widget(*widget) + " has an icon without words");
        }
    }
    return faults;
}

} // namespace verbena
