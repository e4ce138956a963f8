// A folder for a USB stick, from which students run Verbena on a teacher's project, offline and without root.
#pragma once

#include "base/files.h"
#include "base/monitor.h"

#include <vector>

namespace verbena {

struct ClassroomPack {
    fs::path project;
    /// The training runs whose models the students get.
    std::vector<fs::path> runs;
    /// Must be new or empty. It appears whole or not at all.
    fs::path folder;
};

/// The project's runs that have ended with a model, newest first.
std::vector<fs::path> runs_to_pack(const fs::path& project);

void export_classroom_pack(const ClassroomPack& pack, const Monitor& monitor);

std::string classroom_command_line(const ClassroomPack& pack);

} // namespace verbena
