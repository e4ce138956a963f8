// What a user can do to the systems of the document's language. Each change can be undone.
#pragma once

#include "document/document.h"

namespace verbena {

/// Reads files and folders in the background. A file that does not fit the corpus becomes a warning, and the rest still
/// come in.
void import_systems(Document& document, const std::vector<fs::path>& paths);

/// Refuses a name that is blank or taken.
void rename_system(Document& document, const System& system, const std::string& name);

void remove_system(Document& document, const System& system);

} // namespace verbena
