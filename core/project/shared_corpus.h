// A corpus that is edited while other threads read snapshots of it.
#pragma once

#include "corpus/entry.h"
#include "project/patch.h"

#include <future>
#include <memory>

namespace verbena {

/// A snapshot is the current corpus itself, so an edit that comes while one is held goes to a twin, and the two change
/// places. The twin is brought up to date in the background whenever a snapshot is taken.
class SharedCorpus {
public:
    const Corpus& get() const { return *current_; }
    std::shared_ptr<const Corpus> snapshot() const;
    void apply(Patch<Entry> patch);

private:
    std::shared_ptr<Corpus> current_ = std::make_shared<Corpus>();
    /// The twin is in one of these two, or there is none: as readers may still hold it, or on its way to being ours.
    mutable std::shared_ptr<Corpus> retired_;
    mutable std::future<std::shared_ptr<Corpus>> twin_;
    /// What the twin lacks.
    mutable std::vector<Patch<Entry>> missed_;
};

} // namespace verbena
