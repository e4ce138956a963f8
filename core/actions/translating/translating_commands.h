// The commands that translate and filter as the window does, quoted for a POSIX shell.
#pragma once

#include "actions/translating/filter_corpus.h"
#include "actions/translating/translate_corpus.h"
#include "base/files.h"

namespace verbena {

/// For the English texts of `subset`, or of all entries. `layer` may be empty.
std::string translate_command_line(const Translator& translator, const fs::path& project, std::optional<Subset> subset,
                                   std::string_view layer);
std::string translate_command_line(const Translator& translator, const fs::path& project, const System& english);

/// `request` names one layer.
std::string filter_command_line(const FilterRequest& request, const fs::path& project);

} // namespace verbena
