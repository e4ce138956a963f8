// Carrying out a confirmed `ImportPlan`. The files are read again, with the roles and hints that it has now.
#pragma once

#include "actions/corpora/import_plan.h"
#include "project/project.h"

namespace verbena {

/// Makes the project in `folder`, which must be new or empty, or without one in the user's data folder.
Project import_as_project(const ImportPlan& plan, const std::optional<fs::path>& folder, const Monitor& monitor);

/// The one change set that adds the files to a project with `existing` entries. An output replaces the system that has
/// its name and language.
ChangeSet import_as_changes(const ImportPlan& plan, const Corpus& existing, const Monitor& monitor);

/// Gives the labels in `file` to the one set of entries that they match. Refuses if there is none.
void attach_labels(Corpus& corpus, const fs::path& file);

/// Of references or outputs. Refuses if it is not known.
const std::string& language_of(const PlannedFile& file);

} // namespace verbena
