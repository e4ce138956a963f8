#include "controls/buttons.h"

#include "controls/labels.h"
#include "style/icons.h"

namespace verbena {
namespace {

constexpr auto menu_property = "menu_id";
constexpr auto icon_property = "icon_name";

} // namespace

QAction* add_action(QWidget& owner, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, &owner);
    action->setObjectName(spec.id);
    action->setProperty(menu_property, static_cast<int>(spec.menu));
    if (!spec.icon.isEmpty()) {
        action->setIcon(themed_icon(spec.icon));
        action->setProperty(icon_property, spec.icon);
    }
    if (!spec.shortcut.isEmpty()) {
        action->setShortcut(spec.shortcut);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), spec.shortcut.toString(QKeySequence::NativeText)));
    }
    owner.addAction(action);
    return action;
}

QAction* add_separator(QWidget& owner, MenuId menu) {
    QAction* separator = add_action(owner, {.menu = menu});
    separator->setSeparator(true);
    return separator;
}

void trigger_outer_action(const QWidget& widget, const QString& id) {
    if (auto* action = widget.findChild<QAction*>(id, Qt::FindDirectChildrenOnly); action != nullptr) {
        action->trigger();
    } else if (widget.parentWidget() != nullptr) {
        trigger_outer_action(*widget.parentWidget(), id);
    }
}

MenuId menu_of(const QAction& action) {
    const QVariant menu = action.property(menu_property);
    return menu.isValid() ? static_cast<MenuId>(menu.toInt()) : MenuId::run;
}

QPushButton* push_button(QAction* action, Emphasis emphasis) {
    auto* button = named(new QPushButton, action->objectName() + ".button", action->iconText());
    const bool is_primary = emphasis == Emphasis::primary;
    const QString icon = action->property(icon_property).toString();
    button->setProperty("primary", is_primary);
    button->setIcon(is_primary && !icon.isEmpty() ? colored_icon(icon, Qt::white) : action->icon());

    const auto follow = [button, action] {
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* tool_button(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = named(new QToolButton, action->objectName() + ".button", action->iconText());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    return button;
}

} // namespace verbena
