#include "document/qt_text.h"

#include <QRegularExpression>

namespace verbena {

QString to_qt(const Message& message) {
    static const QRegularExpression flag(QStringLiteral(R"( \(--[a-z][a-z-]+( \w+)?\))"));
    return to_qt(message.fill(qtTrId(message.pattern().c_str()).toStdString())).remove(flag);
}

} // namespace verbena
