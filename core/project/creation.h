// Making a project whose history starts with writings too. `Project::create` is the usual way.
#pragma once

#include "project/project.h"

namespace verbena {

struct ProjectStart {
    Corpus corpus;
    std::vector<System> systems;
    std::vector<PutWriting> writings;
};

/// As `Project::create`.
Project create_project(const fs::path& folder, ProjectStart start, const Monitor& monitor = {});

} // namespace verbena
