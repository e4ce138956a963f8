// A run's status in words.
#pragma once

#include "jobs/run_follower.h"

#include <QString>

namespace verbena {

/// Such as `Training` or `Finished`.
QString state_text(RunState state);

/// A dash for no loss.
QString loss_text(std::optional<double> loss);

} // namespace verbena
