#include "controls/verdicts.h"

#include "style/colors.h"
#include "style/contrast.h"

#include <QObject>
#include <QStringList>

namespace verbena {

QString verdict_sign(Verdict verdict) {
    return QStringList{"✓", "✗", "≠", "?"}.at(static_cast<int>(verdict));
}

QString verdict_title(Verdict verdict) {
    return QStringList{QObject::tr("Mentioned"), QObject::tr("Missing"), QObject::tr("Wrong"), QObject::tr("Unsure")}
        .at(static_cast<int>(verdict));
}

QString verdict_explanation(Verdict verdict) {
    return QStringList{
        QObject::tr("The words for the triple were found. That does not prove that they say its relation."),
        QObject::tr("No words for the triple were found."),
        QObject::tr("Another number or date stands in the place of the triple's."),
        QObject::tr("Some words may say the triple. Read the text, and give your own verdict.")}
        .at(static_cast<int>(verdict));
}

QColor verdict_ink(Verdict verdict) {
    constexpr std::size_t green = 2;
    return std::array{legible(series_color(green)), error_color(), error_color(), warning_color()}.at(
        static_cast<std::size_t>(verdict));
}

} // namespace verbena
