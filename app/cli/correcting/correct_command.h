// What the subcommands of `correct` share.
#pragma once

#include "actions/correcting/desk_names.h"
#include "cli/project_command.h"

namespace verbena {

struct ScopeFlags {
    std::optional<std::string> language;
    std::optional<std::string> layer;

    DeskScope scope_in(const Project& project) const { return scope_named(project, language, layer); }
};

/// `--lang` and `--layer`.
CLI::App& add_scope_flags(CLI::App& command, ScopeFlags& flags);

void add_correct_reading_commands(CLI::App& parent, Console& console);
void add_correct_editing_commands(CLI::App& parent, Console& console);
void add_correct_fix_commands(CLI::App& parent, Console& console);
void add_correct_glossary_command(CLI::App& parent, Console& console);

} // namespace verbena
