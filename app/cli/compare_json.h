// What `compare --json` prints. docs/comparing.md lists the keys.
#pragma once

#include "actions/comparing/report.h"
#include "cli/console.h"

namespace verbena {

JsonResult comparison_as_json(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor);

} // namespace verbena
