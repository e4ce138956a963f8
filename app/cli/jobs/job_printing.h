// Jobs as the command line shows them.
#pragma once

#include "actions/jobs/overview.h"
#include "cli/console.h"

namespace verbena {

void print_job(const JobSummary& summary, bool as_json, Console& console);
void print_jobs(std::span<const JobSummary> summaries, bool as_json, Console& console);

} // namespace verbena
