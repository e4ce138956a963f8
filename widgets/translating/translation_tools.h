// Translating and filtering, as the Corpus page offers them.
#pragma once

#include "document/document.h"

class QTabWidget;

namespace verbena {

/// Gives `page` the actions, and its `tabs` the filter and a button that translates.
void add_translation_tools(QWidget& page, Document& document, QTabWidget& tabs);

} // namespace verbena
