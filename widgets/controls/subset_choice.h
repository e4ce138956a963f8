// A box in which the user chooses the entries that a model is judged on: those of one subset, or all.
#pragma once

#include "corpus/entry.h"

class QComboBox;

namespace verbena {

/// Keeps the box's choice if the corpus still has it, and otherwise makes that of `subset_to_judge_on`.
void list_subsets_to_judge(QComboBox& box, const Corpus& corpus);
/// Nothing for all entries.
std::optional<Subset> chosen_subset(const QComboBox& box);

} // namespace verbena
