// A corpus that is edited while other threads read snapshots of it.
#pragma once

#include "corpus/entry.h"
#include "project/patch.h"

#include <future>
#include <memory>

namespace verbena {

/// A snapshot is the current corpus itself, so the next edit needs a twin. That is got ready in the background: the
/// corpus of the snapshot before, brought up to date, or a copy if that one is still being read.
class SharedCorpus {
public:
    const Corpus& get() const { return *current_; }
    std::shared_ptr<const Corpus> snapshot() const;
    void apply(Patch<Entry> patch);

private:
    /// A corpus that was handed out, and the patches that it has missed since.
    struct Retired {
        std::shared_ptr<Corpus> corpus;
        std::vector<Patch<Entry>> missed;
        std::size_t missed_entries = 0;
    };

    static std::shared_ptr<Corpus> make_twin(const std::shared_ptr<const Corpus>& current, Retired retired);

    std::shared_ptr<Corpus> current_ = std::make_shared<Corpus>();
    mutable std::shared_future<std::shared_ptr<Corpus>> twin_;
    mutable Retired retired_;
};

} // namespace verbena
