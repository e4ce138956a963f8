// An estimate and the machine's devices in words, the same in the window and on the command line.
#pragma once

#include "actions/estimating/estimate.h"

namespace verbena {

/// A line of a two-column table.
struct TitledFact {
    Phrase title;
    Message text;
};

/// Such as `40 s`, `12 min` or `3.5 days`: no more exact than an estimate is.
Message spell_rough_time(double seconds);

/// Time, memory, disk, steps, weights and device, each with what it rests on.
std::vector<TitledFact> estimate_facts(const TrainingEstimate& estimate);

/// The processor and each card, and why a card cannot be used.
std::vector<TitledFact> device_facts(const Devices& devices);

} // namespace verbena
