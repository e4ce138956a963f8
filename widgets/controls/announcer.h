// Lets a widget that knows no document speak through its window's banner.
#pragma once

#include "document/document.h"

#include <QWidget>

namespace verbena {

/// It speaks for all that is within its parent.
class Announcer : public QObject {
    Q_OBJECT

public:
    explicit Announcer(QWidget& window) : QObject(&window) {}

    static void announce(const QWidget& speaker, const QString& text, Severity severity) {
        for (const QWidget* outer = &speaker; outer != nullptr; outer = outer->parentWidget()) {
            if (auto* nearest = outer->findChild<Announcer*>({}, Qt::FindDirectChildrenOnly); nearest != nullptr) {
                Q_EMIT nearest->announced(text, severity);
                return;
            }
        }
    }

Q_SIGNALS:
    void announced(const QString& text, verbena::Severity severity);
};

} // namespace verbena
