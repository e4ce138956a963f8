#include "learning/sandbox/inside_wording.h"

#include "document/qt_text.h"
#include "probes/terms.h"

#include <QLocale>
#include <QObject>

namespace verbena {

QString spoken_triple(const Triple& triple) {
    return to_qt(readable_triple(triple));
}

QString piece_label(const Piece& piece) {
    return to_qt(piece.text).replace(u'▁', u'·').replace(u'\n', u'↵');
}

QString chance_text(double probability) {
    const int percent = qRound(100 * probability);
    if (percent == 0 && probability > 0) {
        return QObject::tr("<1%");
    }
    if (percent == 100 && probability < 1) {
        return QObject::tr(">99%");
    }
    return QObject::tr("%1%").arg(QLocale().toString(percent));
}

} // namespace verbena
