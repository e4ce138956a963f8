#include "document/qt_text.h"

#include "document/window_catalogue.h"

#include <QRegularExpression>

namespace verbena {

QString to_qt(const Message& message) {
    static const QRegularExpression flag(QStringLiteral(R"( \(--[a-z][a-z-]+( \w+)?\))"));
    return to_qt(window_catalogue().say(message)).remove(flag);
}

} // namespace verbena
