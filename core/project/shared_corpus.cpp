#include "project/shared_corpus.h"

#include <atomic>
#include <utility>

namespace verbena {
namespace {

/// Beyond this many, a copy is worth more than the memory and time of catching up.
constexpr std::size_t most_missed_entries = 1000;

} // namespace

std::shared_ptr<const Corpus> SharedCorpus::snapshot() const {
    if (!twin_.valid()) {
        twin_ = std::async(std::launch::async, make_twin, current_, std::exchange(retired_, {}));
    }
    return current_;
}

void SharedCorpus::apply(Patch<Entry> patch) {
    if (twin_.valid()) {
        retired_.corpus = std::exchange(current_, twin_.get());
        twin_ = {};
    }
    if (retired_.missed_entries + patch.size() > most_missed_entries) {
        retired_ = {};
    }
    if (retired_.corpus != nullptr) {
        retired_.missed.push_back(patch);
        retired_.missed_entries += patch.size();
    }
    std::move(patch).apply_to(*current_);
}

std::shared_ptr<Corpus> SharedCorpus::make_twin(const std::shared_ptr<const Corpus>& current, Retired retired) {
    auto copy = std::make_shared<Corpus>();
    make_room(*copy, current->size());
    // Readers of an outdated corpus mostly let go within moments, and catching up is far quicker than copying on.
    while (retired.corpus.use_count() != 1) {
        if (copy->size() == current->size()) {
            return copy;
        }
        copy->push_back((*current)[copy->size()]);
    }
    // Orders our writes after the reads of a thread that has just let go of its snapshot.
    std::atomic_thread_fence(std::memory_order_acquire);
    for (Patch<Entry>& patch : retired.missed) {
        std::move(patch).apply_to(*retired.corpus);
    }
    return std::move(retired.corpus);
}

} // namespace verbena
