#include "project/shared_corpus.h"

#include "platform/machine.h"

#include <numeric>
#include <utility>

namespace verbena {
namespace {

/// Beyond this many, a copy is worth more than the memory and time of catching up.
constexpr std::size_t most_missed_entries = 1000;

bool is_ours_alone(const std::shared_ptr<Corpus>& corpus) {
    // Letting go of this copy orders our writes after the reads of a thread that has just let go of its own.
    return std::shared_ptr(corpus).use_count() == 2;
}

/// `corpus` itself as soon as its readers let go, which they mostly do within moments, or else a copy.
std::shared_ptr<Corpus> make_ours(std::shared_ptr<Corpus> corpus) {
    auto copy = std::make_shared<Corpus>();
    while (!is_ours_alone(corpus)) {
        if (copy->size() == corpus->size()) {
            return copy;
        }
        make_room(*copy, corpus->size());
        copy->push_back((*corpus)[copy->size()]);
    }
    return corpus;
}

std::shared_ptr<Corpus> caught_up(std::shared_ptr<Corpus> corpus, std::vector<Patch<Entry>> missed) {
    corpus = make_ours(std::move(corpus));
    for (Patch<Entry>& patch : missed) {
        std::move(patch).apply_to(*corpus);
    }
    return corpus;
}

} // namespace

std::shared_ptr<const Corpus> SharedCorpus::snapshot() const {
    if (twin_.valid() && !missed_.empty() && twin_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        retired_ = twin_.get();
    }
    if (!twin_.valid()) {
        const auto prepare = [](std::shared_ptr<Corpus> corpus, std::vector<Patch<Entry>> missed) {
            give_way_to_main_thread();
            return caught_up(std::move(corpus), std::move(missed));
        };
        twin_ = std::async(std::launch::async, prepare, retired_ != nullptr ? std::exchange(retired_, {}) : current_,
                           std::exchange(missed_, {}));
    }
    return current_;
}

void SharedCorpus::apply(Patch<Entry> patch) {
    if (!is_ours_alone(current_)) {
        retired_ = std::exchange(current_, caught_up(twin_.get(), std::exchange(missed_, {})));
    }
    const auto add_size = [](std::size_t sum, const Patch<Entry>& missed) { return sum + missed.size(); };
    if (std::accumulate(missed_.begin(), missed_.end(), patch.size(), add_size) > most_missed_entries) {
        retired_ = {};
        twin_ = {};
        missed_.clear();
    } else if (retired_ != nullptr || twin_.valid()) {
        missed_.push_back(patch);
    }
    std::move(patch).apply_to(*current_);
}

} // namespace verbena
