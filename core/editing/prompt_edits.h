// Edits of a project's prompt templates, as change sets for `Project::apply`.
#pragma once

#include "project/change.h"

namespace verbena {

/// Adds the template, or replaces its text.
ChangeSet put_prompt(std::string name, std::string text, Phrase title = phrase("Edit prompt"));
ChangeSet rename_prompt(std::string old_name, std::string name, std::string text);
ChangeSet remove_prompt(std::string name);

} // namespace verbena
