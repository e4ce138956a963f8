// Where the user was, kept for the next time.
#pragma once

#include "document/document.h"

class QWidget;

namespace verbena {

/// A project's page, language, filter, selection, prompt and split.
void save_place(const Document& document, PageId page);
/// Returns the page that was showing.
PageId restore_place(Document& document);
void copy_place(const fs::path& project, const fs::path& moved_project);

/// The positions of the named splitters below `window`. They are the same for all projects.
void save_splitters(const QWidget& window);
void restore_splitters(const QWidget& window);

} // namespace verbena
