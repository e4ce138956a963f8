#include "cli/jobs/job_printing.h"

#include "cli/terminal_text.h"

#include <fmt/format.h>

namespace verbena {
namespace {

JsonResult job_as_json(const JobSummary& summary) {
    const std::optional<Trained>& latest = summary.latest;
    const auto if_so = [](bool is_so, const auto& value) { return is_so ? JsonResult(value) : JsonResult(); };
    const Trained step = latest.value_or(Trained());
    return {{"id", if_so(summary.job.id != 0, summary.job.id)},
            {"name", summary.job.title},
            {"state", name_of(summary.state)},
            {"folder", summary.job.run.path().string()},
            {"place", if_so(!summary.place.empty(), summary.place)},
            {"devices", is_active(summary.state) ? summary.job.devices : std::vector<std::string>()},
            {"position", if_so(summary.position.has_value(), summary.position.value_or(0) + 1)},
            {"step", if_so(latest.has_value(), step.step)},
            {"total_steps", if_so(latest.has_value(), step.total_steps)},
            {"loss", if_so(latest.has_value(), step.loss)},
            {"seconds_left", if_so(latest && summary.state == RunState::running, step.seconds_left)},
            {"detail", if_so(!summary.detail.empty(), summary.detail.text())}};
}

std::string spell_job_state(const JobSummary& summary) {
    const std::string state = title_of(summary.state).text();
    return summary.position ? fmt::format("{} ({})", state, *summary.position + 1) : state;
}

std::string spell_job_progress(const JobSummary& summary) {
    if (!summary.latest) {
        return {};
    }
    const Trained& latest = *summary.latest;
    const std::string steps = fmt::format("step {}/{}, loss {:.2f}", latest.step, latest.total_steps, latest.loss);
    return summary.state == RunState::running ? fmt::format("{}, {} left", steps, spell_duration(latest.seconds_left))
                                              : steps;
}

} // namespace

void print_job(const JobSummary& summary, bool as_json, Console& console) {
    if (as_json) {
        console.print_json(job_as_json(summary));
        return;
    }
    Table table{.align = Table::Align::left,
                .rows = {{"Job", summary.job.id != 0 ? std::to_string(summary.job.id) : ""},
                         {"Name", summary.job.title},
                         {"State", spell_job_state(summary)},
                         {"Where", summary.where()},
                         {"Progress", spell_job_progress(summary)},
                         {"Detail", summary.detail.text()},
                         {"Folder", summary.job.run.path()}}};
    std::erase_if(table.rows, [](const std::vector<std::string>& row) { return row.back().empty(); });
    console.print_table(table);
}

void print_jobs(std::span<const JobSummary> summaries, bool as_json, Console& console) {
    JsonResult json = JsonResult::array();
    Table table{.align = Table::Align::left, .rows = {{"Job", "Name", "State", "Where", "Progress", "Detail"}}};
    for (const JobSummary& summary : summaries) {
        json.push_back(job_as_json(summary));
        table.rows.push_back({std::to_string(summary.job.id), summary.job.title, spell_job_state(summary),
                              summary.where(), spell_job_progress(summary), summary.detail.text()});
    }
    if (as_json) {
        console.print_json({{"jobs", json}});
    } else if (summaries.empty()) {
        console.note("There are no jobs; verbena-cli train starts one.");
    } else {
        console.print_table(table);
    }
}

} // namespace verbena
