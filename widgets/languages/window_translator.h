// A translation of the window, with what no translator should have to write.
#pragma once

#include <QTranslator>

namespace verbena {

/// Adds the locale's numbers, ICU's names of languages, and English plurals where the loaded file has nothing.
///
/// In the English of a text with `%n`, a bracket holds the plural's ending, or both forms with a bar between them:
/// `%n text(s) (is|are) in %n entr(y|ies)`.
class WindowTranslator : public QTranslator {
    Q_OBJECT

public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override;
    bool isEmpty() const override { return false; }
};

} // namespace verbena
