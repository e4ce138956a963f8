// What tests need to use a window as a person does.
#pragma once

#include <QObject>
#include <QString>

#include <chrono>
#include <functional>
#include <iosfwd>
#include <stdexcept>

class QComboBox;

/// Lets GoogleTest show a `QString`.
void PrintTo(const QString& text, std::ostream* stream); // NOLINT(readability-identifier-naming): GoogleTest's name

namespace verbena {

/// The widget or action below `parent` that has this object name. Throws, which fails the test, if there is none.
template <typename Child>
Child& child(const QObject& parent, const QString& name) {
    auto* found = parent.findChild<Child*>(name);
    if (found == nullptr) {
        throw std::runtime_error("There is no child named " + name.toStdString());
    }
    return *found;
}

/// Handles events until `condition` holds. False if it still does not after `limit`.
[[nodiscard]] bool wait_until(const std::function<bool()>& condition,
                              std::chrono::seconds limit = std::chrono::seconds(60));

/// Triggers the action with this id. Throws if it is disabled.
void trigger(const QObject& parent, const QString& id);

/// Picks the item with this text, as a click would. Throws if there is none.
void choose(QComboBox& box, const QString& text);

/// Sends the key presses that type `text`, in any script.
void type_text(QWidget& widget, const QString& text);

} // namespace verbena
