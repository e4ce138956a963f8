#include "actions/teams/deal_command.h"

#include "actions/modelling/command_lines.h"

#include <fmt/ranges.h>

#include <cmath>

namespace verbena {
namespace {

/// Such as `1-20,25`. A list that is too long to read is left for the user to fill in.
std::string entry_ranges(const Project& project, std::span<const EntryId> ids) {
    constexpr std::size_t most_ranges = 12;
    std::vector<std::string> ranges;
    const auto number_at = [&](std::size_t index) { return project.position_of(ids[index]).value() + 1; };
    for (std::size_t first = 0; first < ids.size() && ranges.size() <= most_ranges;) {
        std::size_t last = first;
        while (last + 1 < ids.size() && number_at(last + 1) == number_at(last) + 1) {
            ++last;
        }
        ranges.push_back(first == last ? fmt::to_string(number_at(first))
                                       : fmt::format("{}-{}", number_at(first), number_at(last)));
        first = last + 1;
    }
    return ranges.size() > most_ranges ? "NUMBERS" : fmt::to_string(fmt::join(ranges, ","));
}

} // namespace

std::string deal_command_line(const Project& project, const DealRequest& request, BatchFormat format) {
    const DealRequest usual;
    CommandLine command("verbena-cli team deal");
    command.add_word(project.folder().native());
    command.add("--lang", request.language);
    command.add_unless("--for", name_of(request.purpose), name_of(usual.purpose));
    command.add("--layer", request.layer);
    for (const std::string& system : request.systems) {
        command.add("--system", system);
    }
    if (request.entries) {
        command.add("--entries", entry_ranges(project, *request.entries));
    }
    command.add_switch("--again", request.deals_again);
    for (const std::string& holder : request.holders) {
        command.add("--to", holder);
    }
    command.add("--size", request.size);
    command.add_unless("--overlap", std::lround(request.overlap * 100), 0L);
    command.add_unless("--copies", request.copies, usual.copies);
    command.add_unless("--instructions", request.instructions, usual.instructions);
    command.add_unless("--format", name_of(format), name_of(BatchFormat::verbena));
    command.add("--out", "batches");
    return command.text();
}

} // namespace verbena
