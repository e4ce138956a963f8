// A task's progress in a bar, which pulses while the size of the work is unknown.
#pragma once

#include "base/monitor.h"

#include <QProgressBar>

namespace verbena {

inline void show_share(QProgressBar& bar, const Progress& progress) {
    constexpr int steps = 1000;
    bar.setMaximum(progress.total > 0 ? steps : 0);
    bar.setValue(progress.total > 0 ? static_cast<int>(progress.done * steps / progress.total) : 0);
}

} // namespace verbena
