// The commands that export what the window exports, quoted for a POSIX shell.
#pragma once

#include "actions/comparing/report.h"
#include "browse/query.h"
#include "project/project.h"

namespace verbena {

/// `ranking` is of `project`'s systems, on the entries that `query` finds. None if no flags can say that query.
std::optional<std::string> report_command_line(const Project& project, const Query& query, const Ranking& ranking,
                                               const ReportRequest& request, const fs::path& out);

/// None if `query` narrows the entries, or `choice` asks for more than flags can say.
std::optional<std::string> notes_command_line(const Project& project, const Query& query, const NoteChoice& choice,
                                              const fs::path& out);

/// For outputs without scores. None if the entries or the systems are narrowed, which `ratings results` cannot do.
std::optional<std::string> ratings_command_line(const Project& project, const Query& query, const RatingSource& source,
                                                const fs::path& out);

} // namespace verbena
