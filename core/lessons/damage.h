// Faults that are put into texts on purpose, so that a class can see what a filter or a metric makes of them.
#pragma once

#include "lessons/scene.h"
#include "project/system.h"

namespace verbena {

/// Without its last sentence, or with another first number. A text of one sentence, or with no number, stays whole.
std::string damaged(std::string_view text, TextDamage damage);

/// Damages the last text in `language` of every third training entry. Each kind has a third of its own.
void damage_training_texts(Corpus& corpus, std::string_view language, TextDamage damage);

/// A system that copies the first reference of each test entry, and damages it.
System fake_system(const Corpus& corpus, const std::string& language, TextDamage damage);

} // namespace verbena
