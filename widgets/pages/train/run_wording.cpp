#include "pages/train/run_wording.h"

#include <QLocale>
#include <QObject>

#include <algorithm>

namespace verbena {

QString state_text(RunState state) {
    switch (state) {
    case RunState::loading:
        return QObject::tr("Loading");
    case RunState::running:
        return QObject::tr("Training");
    case RunState::stopping:
        return QObject::tr("Stopping");
    case RunState::finished:
        return QObject::tr("Finished");
    case RunState::stopped:
        return QObject::tr("Stopped");
    case RunState::failed:
        return QObject::tr("Failed");
    case RunState::interrupted:
        break;
    }
    return QObject::tr("Interrupted");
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
