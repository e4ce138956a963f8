#include "queueing/job_wording.h"

#include "controls/wording.h"
#include "document/qt_text.h"

#include <QObject>

namespace verbena {

QString job_state_text(const JobSummary& summary) {
    const QString state = to_qt(title_of(summary.state));
    return summary.position ? QStringLiteral("%1 (%2)").arg(state, count_text(*summary.position + 1)) : state;
}

QString job_place_text(const JobSummary& summary) {
    const bool is_on_gpu = summary.where().starts_with("cuda");
    return summary.place.empty() && !is_on_gpu ? QObject::tr("This computer") : to_qt(summary.where());
}

QString job_progress_text(const JobSummary& summary) {
    if (!summary.latest) {
        return {};
    }
    const Trained& latest = *summary.latest;
    QStringList parts{QObject::tr("step %1 of %2")
                          .arg(count_text(static_cast<std::size_t>(latest.step)),
                               count_text(static_cast<std::size_t>(latest.total_steps))),
                      QObject::tr("loss %L1").arg(latest.loss, 0, 'f', 2)};
    if (summary.state == RunState::running) {
        parts.append(time_left_text(latest.seconds_left));
    }
    return parts.join("  ·  ");
}

} // namespace verbena
