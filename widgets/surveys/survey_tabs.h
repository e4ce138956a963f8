// The tabs of the Corpus page: its entries, and the surveys of the whole corpus.
#pragma once

#include "document/document.h"

namespace verbena {

/// Call it once `page` has the actions that work on `entries`. It gains one for each survey.
QWidget* with_survey_tabs(QWidget& page, Document& document, QWidget* entries);

} // namespace verbena
