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

/// Stores changes that were worked out from the project as it is now, in the background if they are many. Once the
/// document shows them, it announces `news`.
void apply_or_start(Document& document, const QString& title, ChangeSet change_set, const QString& news);

/// Has the document take in what other writers stored, in the background if that is much. Then calls `then`, unless
/// `receiver` has gone.
void catch_up(Document& document, QObject* receiver, std::function<void()> then);

bool is_edited_in_background(const Document& document);

} // namespace verbena
