// Writes a file without blocking the window, and says when it is there.
#pragma once

#include "document/document.h"

namespace verbena {

/// `write` must own what it uses, and returns the news. A warning is announced in place of that.
void export_in_background(Document& document, const std::function<QString(const Monitor&)>& write);

} // namespace verbena
