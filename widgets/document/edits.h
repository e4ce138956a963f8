// Edits that are worked out from the project, and may be refused or take a while.
#pragma once

#include "document/document.h"

namespace verbena {

/// Stores the change set that `make` returns. If either fails, it announces why and returns false.
bool apply_edit(Document& document, const std::function<ChangeSet(const Project&)>& make);

/// Runs `operation` in the background, as another writer of the project. Once the document shows the result, it
/// announces `news`.
void edit_in_background(Document& document, const QString& title, std::function<Difference(Project&)> operation,
                        const QString& news);

bool is_edited_in_background(const Document& document);

} // namespace verbena
