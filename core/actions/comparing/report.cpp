#include "actions/comparing/report.h"

#include "actions/comparing/html_report.h"
#include "actions/comparing/plots.h"
#include "actions/comparing/report_parts.h"
#include "actions/comparing/table_wording.h"
#include "actions/comparing/tables.h"
#include "base/usage_error.h"
#include "inputs/input_file.h"
#include "reports/table_formats.h"

#include <algorithm>

namespace verbena {
namespace {

bool is_chart_file(const fs::path& file) {
    return extension_of(file) == ".svg";
}

std::string report_chart(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor) {
    const MetricKind metric = request.metric.value_or(ranking.metrics().front());
    if (!request.groupings || request.groupings->empty()) {
        return ranking_chart(ranking, metric,
                             request.parts && std::ranges::count(*request.parts, ReportPart::published) > 0);
    }
    if (request.groupings->size() > 1) {
        throw UsageError(phrase("An SVG file holds one chart; choose one breakdown, or write HTML."));
    }
    return breakdown_chart(required_breakdown(ranking, request.groupings->front(), {metric}, request.split, monitor),
                           metric);
}

std::string render_report(const Ranking& ranking, const ReportRequest& request, const fs::path& file,
                          const Monitor& monitor) {
    if (is_chart_file(file)) {
        return report_chart(ranking, request, monitor);
    }
    const TableFormat format = table_format_of(file);
    return format == TableFormat::html ? html_report(ranking, request, monitor)
                                       : render_tables(report_tables(ranking, request, monitor), format);
}

} // namespace

std::vector<ReportTable> report_tables(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor) {
    std::vector<ReportTable> tables;
    for (const ReportPart part : request.parts.value_or(std::vector{ReportPart::scores})) {
        std::ranges::move(tables_of_part(part, ranking, request, monitor), std::back_inserter(tables));
    }
    const MetricKind metric = request.metric.value_or(ranking.metrics().front());
    for (const Grouping grouping : request.groupings.value_or(std::vector<Grouping>())) {
        tables.push_back(breakdown_table(required_breakdown(ranking, grouping, {metric}, request.split, monitor),
                                         metric, request.baseline));
    }
    if (tables.empty()) {
        throw Error(phrase("The chosen parts have nothing to tell of these systems; choose others."));
    }
    ReportTable& first = tables.front();
    first.title = request.title.value_or(first.title);
    if (!request.selection.empty()) {
        first.notes.insert(first.notes.begin(), worded(phrase("Only the entries with %1."), request.selection));
    }
    // Each signature is given once.
    std::set<std::string> given;
    for (ReportTable& table : tables) {
        std::erase_if(table.signatures,
                      [&given](const std::string& signature) { return !given.insert(signature).second; });
    }
    return tables;
}

void check_report_file(const fs::path& file, Overwrite overwrite) {
    if (!is_chart_file(file)) {
        table_format_of(file);
    }
    check_writable(file, overwrite);
}

void write_report(const Ranking& ranking, const ReportRequest& request, const fs::path& file, Overwrite overwrite,
                  const Monitor& monitor) {
    check_report_file(file, overwrite);
    write_file(file, render_report(ranking, request, file, monitor));
}

} // namespace verbena
