// How much a triple's clues weigh.
#pragma once

#include "facts/clues.h"
#include "facts/fact_check.h"

namespace verbena {

struct Weighing {
    /// Never `wrong`, which takes a substitute.
    Verdict verdict = Verdict::missing;
    double evidence = 0;
};

Weighing weigh(const TripleClues& clues);

} // namespace verbena
