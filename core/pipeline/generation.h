#pragma once

#include "pipeline/workplace.h"

namespace verbena {

/// Writes a text for each of the run's inputs. A stopped job writes none.
Finished perform(const GenerationJob& job, const Workplace& workplace);

} // namespace verbena
