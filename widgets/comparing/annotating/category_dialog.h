// Adds, describes, renames and removes one error category.
#pragma once

#include "document/document.h"
#include "notes/notebook.h"

class QWidget;

namespace verbena {

/// Without `category`, asks for a new one.
void ask_about_category(Document& document, const std::optional<ErrorCategory>& category, QWidget* parent);

} // namespace verbena
