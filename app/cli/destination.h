// Where `translate` and `filter` put their result: into the file that `--out` names, or else into the project itself.
#pragma once

#include "actions/corpora/inputs.h"
#include "project/project.h"

namespace verbena {

/// Refuses a source that is anything but one project, and asks for `--out`.
Project open_project_to_change(const CorpusSource& source);

/// Fails now for the reasons that exporting a corpus to `out` would fail after long work.
void check_corpus_destination(const fs::path& out, Overwrite overwrite);

} // namespace verbena
