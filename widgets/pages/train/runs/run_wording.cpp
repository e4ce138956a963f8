#include "pages/train/runs/run_wording.h"

#include "document/qt_text.h"

#include <QLocale>
#include <QObject>

#include <algorithm>

namespace verbena {

QString state_text(RunState state) {
    return state == RunState::running ? QObject::tr("Training") : to_qt(title_of(state));
}

QString loss_text(std::optional<double> loss) {
    return loss ? QLocale().toString(*loss, 'f', 3) : QStringLiteral("–");
}

std::optional<double> kept_dev_loss(const RunStatus& status) {
    const auto& checkpoints = status.checkpoints;
    const auto kept = std::ranges::find_if(checkpoints.rbegin(), checkpoints.rend(), &Checkpointed::is_saved);
    return kept != checkpoints.rend() ? kept->dev_loss : std::nullopt;
}

} // namespace verbena
