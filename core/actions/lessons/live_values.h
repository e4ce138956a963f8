// Works out what a step quotes, by the same code as the pages that the step shows.
#pragma once

#include "actions/lessons/lesson_stage.h"

namespace verbena {

/// One for each quote. They must have passed `check_quote` for the stage's scene.
std::vector<LiveValue> live_values(std::span<const LiveQuote> quotes, const LessonStage& stage, const Monitor& monitor);

} // namespace verbena
