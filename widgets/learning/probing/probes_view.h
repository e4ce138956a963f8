// The probes: of the sandbox's triples, or of the corpus.
#pragma once

#include "learning/sandbox/sandbox.h"

namespace verbena {

QWidget* make_probes_view(Sandbox& sandbox);

} // namespace verbena
