// Edits of a project's systems, as change sets for `Project::apply`.
#pragma once

#include "project/project.h"

namespace verbena {

bool has_system(const Project& project, std::string_view name, std::string_view language);

/// Refuses a name that the project lacks, or has in several languages while none is given, and lists the choices.
const System& system_named(const Project& project, std::string_view name, const std::optional<std::string>& language);

/// Replaces nothing: a name that is taken gets a number.
ChangeSet add_systems(const Project& project, Message title, std::vector<System> systems);
/// Its tagged spans follow. Refuses a name that is blank or taken.
ChangeSet rename_system(const Project& project, const System& system, std::string_view name);
ChangeSet remove_system(const System& system);

/// The names that the systems of a change set got.
std::vector<std::string> systems_put_by(const ChangeSet& change_set);

} // namespace verbena
