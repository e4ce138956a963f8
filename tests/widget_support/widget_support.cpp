#include "widget_support/widget_support.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QTest>

#include <ostream>

void PrintTo(const QString& text, std::ostream* stream) { // NOLINT(readability-identifier-naming): GoogleTest's name
    *stream << '"' << text.toStdString() << '"';
}

namespace verbena {

bool wait_until(const std::function<bool()>& condition, std::chrono::seconds limit) {
    return QTest::qWaitFor(condition, static_cast<int>(std::chrono::milliseconds(limit).count()));
}

void trigger(const QObject& parent, const QString& id) {
    auto& action = child<QAction>(parent, id);
    if (!action.isEnabled()) {
        throw std::runtime_error(id.toStdString() + " is disabled");
    }
    action.trigger();
}

void choose(QComboBox& box, const QString& text) {
    const int index = box.findText(text);
    if (index < 0) {
        throw std::runtime_error(box.objectName().toStdString() + " does not offer " + text.toStdString());
    }
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
    Q_EMIT box.textActivated(text);
}

void type_text(QWidget& widget, const QString& text) {
    for (const QChar character : text) {
        QKeyEvent press(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, character);
        QCoreApplication::sendEvent(&widget, &press);
    }
}

} // namespace verbena
