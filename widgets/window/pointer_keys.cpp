#include "window/pointer_keys.h"

#include "controls/buttons.h"
#include "document/qt_text.h"

#include <QApplication>
#include <QHelpEvent>
#include <QTabBar>
#include <QTableView>
#include <QTextEdit>
#include <QToolTip>

namespace verbena {
namespace {

/// Where a pointer would be to mean what the keys have reached.
struct Spot {
    QWidget* widget = nullptr;
    QPoint place;

    QPoint on_screen() const { return widget->mapToGlobal(place); }
};

Spot spot_in(QWidget& focus) {
    if (const auto* view = qobject_cast<QAbstractItemView*>(&focus); view != nullptr) {
        return {.widget = view->viewport(), .place = view->visualRect(view->currentIndex()).center()};
    }
    if (const auto* text = qobject_cast<QTextEdit*>(&focus); text != nullptr) {
        return {.widget = text->viewport(), .place = text->cursorRect().center()};
    }
    const auto* tabs = qobject_cast<QTabBar*>(&focus);
    return {.widget = &focus, .place = (tabs != nullptr ? tabs->tabRect(tabs->currentIndex()) : focus.rect()).center()};
}

/// The keys never reach a column's title, so what that explains comes with each of its cells.
QString tooltips_of_cell(const QModelIndex& cell) {
    QString tooltips;
    for (const QVariant& tooltip :
         {cell.data(Qt::ToolTipRole), cell.model()->headerData(cell.column(), Qt::Horizontal, Qt::ToolTipRole)}) {
        const QString text = tooltip.toString();
        tooltips += text.isEmpty() || Qt::mightBeRichText(text) ? text : plain_tooltip(text);
    }
    return tooltips;
}

void show_tooltip_of(QWidget& focus) {
    const Spot spot = spot_in(focus);
    const auto* table = qobject_cast<QTableView*>(&focus);
    if (table != nullptr && table->currentIndex().isValid()) {
        QToolTip::showText(spot.on_screen(), tooltips_of_cell(table->currentIndex()), &focus);
    } else {
        QHelpEvent request(QEvent::ToolTip, spot.place, spot.on_screen());
        QApplication::sendEvent(spot.widget, &request);
    }
}

void show_context_menu_of(QWidget& focus) {
    const Spot spot = spot_in(focus);
    QContextMenuEvent request(QContextMenuEvent::Keyboard, spot.place, spot.on_screen());
    QApplication::sendEvent(&focus, &request);
}

} // namespace

void add_pointer_keys(QWidget& window) {
    const auto add = [&window](const ActionSpec& spec, void (*show)(QWidget&)) {
        QObject::connect(add_action(window, spec), &QAction::triggered, &window, [&window, show] {
            if (QWidget* focus = window.focusWidget(); focus != nullptr) {
                show(*focus);
            }
        });
    };
    add({.id = "view.tooltip",
         .text = QObject::tr("Explain what has the focus"),
         .shortcut = QObject::tr("Shift+F1"),
         .menu = MenuId::view},
        show_tooltip_of);
    add({.id = "view.context_menu",
         .text = QObject::tr("Show its context menu"),
         .shortcut = QObject::tr("Shift+F10"),
         .menu = MenuId::view},
        show_context_menu_of);
}

} // namespace verbena
