// What the fact checkers of a project or a corpus are made from, as a value that another thread may read.
#pragma once

#include "project/item.h"
#include "project/system.h"

#include <memory>

namespace verbena {

// See checking/checker.h and checking/checker_cache.h.
class Checker;
class CheckerCache;
class Project;

/// Every entry's links teach the lexicon. So do the references of train entries, though never for the entry itself, and
/// those of unassigned entries that are not being checked. Those of dev and test entries never do.
struct CheckerSource {
    /// May be null.
    std::shared_ptr<const Corpus> corpus;
    /// An entry that has an output is being checked.
    std::vector<std::shared_ptr<const System>> systems;
    /// Every entry is.
    bool checks_all = false;
    /// May be null. All of their references teach.
    std::shared_ptr<const Corpus> more_teachers;
    /// A project's, of the kind `facts`: the user's edits of the lexicon, and overridden verdicts.
    Writings writings;
    /// Of the kind `glossary`. Each term is a way to say the entity of that name.
    Writings glossary;
    /// May be null. It keeps what was learnt and checked from one checker to the next.
    std::shared_ptr<CheckerCache> cache;
};

CheckerSource checker_source_of(const Project& project);

} // namespace verbena
