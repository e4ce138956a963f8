// What browsing looks at: a corpus and its systems' outputs, as a value that another thread may read.
#pragma once

#include "checking/checker_source.h"
#include "project/system.h"

#include <memory>

namespace verbena {

using SystemList = std::vector<std::shared_ptr<const System>>;

/// Cheap to take. Do not keep one: an edit has to copy the corpus while a snapshot of it lives.
struct Snapshot {
    std::shared_ptr<const Corpus> corpus;
    SystemList systems;
    /// By position, whether the entry was changed or added since the project was made.
    std::vector<bool> edited;
    /// For `checker_for`.
    CheckerSource facts;
};

Snapshot snapshot_of(const Project& project);
Snapshot snapshot_of(Corpus corpus, SystemList systems = {});

} // namespace verbena
