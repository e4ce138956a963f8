#include "pages/corpus/text_note.h"

#include "corpus/text_sources.h"
#include "document/qt_text.h"
#include "style/direction.h"

#include <QObject>

namespace verbena {

QStringList notes_on_text(const Entry& entry, std::size_t index, std::size_t shown, std::optional<TextSource> source) {
    const Text& text = entry.texts.at(shown);
    QStringList notes;
    if (text.rejection != Rejection::none) {
        notes.append(text.rejection == Rejection::filter ? QObject::tr("Rejected as too short")
                                                         : QObject::tr("Rejected"));
    }
    if (!text.layer.empty()) {
        notes.append(QObject::tr("Layer %1").arg(to_qt(text.layer)));
    }
    if (shown != index) {
        notes.append(QObject::tr("Corrects “%1”").arg(isolated(to_qt(entry.texts.at(index).content))));
    }
    if (source && (source->is_guess || references_of(entry, source_language).size() > 1)) {
        const QString from = source->is_guess ? QObject::tr("Probably from “%1”") : QObject::tr("From “%1”");
        notes.append(from.arg(to_qt(entry.texts.at(source->index).content)));
    }
    return notes;
}

} // namespace verbena
