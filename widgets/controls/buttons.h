// Actions, and buttons that stand for them, so that what a page offers is also in the menus and the palette.
#pragma once

#include <QAction>
#include <QPushButton>
#include <QToolButton>

#include <cstdint>

namespace verbena {

enum class MenuId : std::uint8_t { file, edit, view, run, help };

struct ActionSpec {
    /// Such as `corpus.add_triple`.
    QString id;
    QString text;
    /// A name for `themed_icon`.
    QString icon;
    QKeySequence shortcut;
    MenuId menu = MenuId::run;
};

/// Makes an action and adds it to `owner`'s.
QAction* add_action(QWidget& owner, const ActionSpec& spec);

/// Starts a new group of `owner`'s actions in a menu.
QAction* add_separator(QWidget& owner, MenuId menu);

/// Triggers the action with this id of the nearest widget around `widget` that has one, such as the main window.
void trigger_outer_action(const QWidget& widget, const QString& id);

/// The menu that `add_action` was given; Run for any other action.
MenuId menu_of(const QAction& action);

enum class Emphasis : std::uint8_t { ordinary, primary };

/// A button that triggers `action` and follows its state. Its object name is the action's with `.button` after it.
QPushButton* push_button(QAction* action, Emphasis emphasis = Emphasis::ordinary);
/// The same, flat, for a row of tools.
QToolButton* tool_button(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace verbena
