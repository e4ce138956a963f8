// Teaches the fact check from the texts that are being read: these words say that part of this triple.
#pragma once

#include "comparing/reading/text_pane.h"
#include "comparing/reading/verdict_grid.h"

namespace verbena {

/// Gives `page` and the grid's menu an action for each part of a triple. The words are selected in one of `panes`.
void add_teaching_actions(QWidget& page, Document& document, VerdictGrid& grid, const std::vector<TextPane*>& panes);

} // namespace verbena
