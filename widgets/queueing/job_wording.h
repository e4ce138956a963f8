// A job in the window's words.
#pragma once

#include "actions/jobs/overview.h"

#include <QString>

namespace verbena {

/// Such as `Queued (2)`.
QString job_state_text(const JobSummary& summary);
/// The place, or this computer and its devices.
QString job_place_text(const JobSummary& summary);
/// Such as `step 410 of 2,000  ·  loss 1.82  ·  6 min left`. Empty before the first step.
QString job_progress_text(const JobSummary& summary);

} // namespace verbena
