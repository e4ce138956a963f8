// The tabs of the Corpus page: its entries, and the surveys of the whole corpus.
#pragma once

#include "controls/buttons.h"
#include "document/document.h"

class QTabWidget;

namespace verbena {

/// Call it once `page` has the actions that work on `entries`. It gains one for each survey.
QTabWidget* with_survey_tabs(QWidget& page, Document& document, QWidget* entries);

/// Adds a tab, and to `page` the action that visits it. The view is made at the first visit, so that opening a project
/// does not wait for it.
void add_survey(QWidget& page, QTabWidget& tabs, const ActionSpec& visit, const QString& title,
                std::function<QWidget*()> make);

} // namespace verbena
