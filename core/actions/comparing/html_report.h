// The page for a colleague without Verbena.
#pragma once

#include "actions/comparing/report.h"

namespace verbena {

std::string html_report(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor);

/// The form and the data from which `resources/report/outputs.js` shows the outputs side by side, with that script.
std::string html_outputs(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor);

} // namespace verbena
