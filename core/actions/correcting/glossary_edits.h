// What a user can do to a project's glossary.
#pragma once

#include "base/monitor.h"
#include "glossary/glossary.h"
#include "project/project.h"
#include "reports/table.h"

namespace verbena {

Glossary glossary_of(const Project& project, std::string_view language);

/// Adds the term, or replaces the one with its English.
ChangeSet add_to_glossary(std::string_view language, const GlossaryTerm& term);
/// Refuses a term that the glossary lacks.
ChangeSet remove_from_glossary(const Project& project, std::string_view language, std::string_view english);

/// The names in the entry's triples, as the English of a new term: the one most like `translation` first, and of equals
/// one that the glossary lacks.
std::vector<std::string> names_for_glossary(const Entry& entry, const Glossary& glossary, std::string_view translation);

/// Reads the files as dictionaries are read. A term that the glossary has already keeps its note.
ChangeSet import_glossary(const Project& project, std::string_view language, std::span<const fs::path> files,
                          const Monitor& monitor);
/// As CSV or XLSX, it can be imported again.
ReportTable glossary_table(const Glossary& glossary);

} // namespace verbena
