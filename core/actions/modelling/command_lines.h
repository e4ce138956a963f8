// The commands that do what the window does, quoted for a POSIX shell.
#pragma once

#include "actions/modelling/generate.h"
#include "actions/modelling/train.h"

namespace verbena {

/// `request` trains on `project`'s corpus. Only the language and the prompt's name are read from its data, so the
/// entries may be left out.
std::string train_command_line(const TrainRequest& request, const fs::path& project);

/// `request` generates for `project`'s entries in `subset`, or without one for all of them. Its inputs are not read.
std::string generate_command_line(const GenerateRequest& request, const fs::path& project, std::optional<Subset> subset,
                                  const fs::path& out);

/// `word` as it is if the shell would leave it alone, and otherwise in single quotes.
std::string shell_quoted(std::string_view word);

} // namespace verbena
