#include "pages/train/runs/run_wording.h"

#include "document/qt_text.h"

#include <QLocale>
#include <QObject>

namespace verbena {

QString state_text(RunState state) {
    return state == RunState::running ? QObject::tr("Training") : to_qt(title_of(state));
}

QString loss_text(std::optional<double> loss) {
    return loss ? QLocale().toString(*loss, 'f', 3) : QStringLiteral("–");
}

} // namespace verbena
