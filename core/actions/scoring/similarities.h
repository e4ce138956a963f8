// How alike an encoder finds pairs of texts. The worker measures each pair once, and the user's cache folder keeps it.
#pragma once

#include "base/monitor.h"
#include "jobs/job.h"

#include <unordered_map>

namespace verbena {

class Similarities {
public:
    /// Each pair's `source` is the output and its `target` the reference. One job measures all that are new.
    Similarities(const SimilarityJob& job, std::span<const Sample> pairs, const Monitor& monitor);

    /// Of one of those pairs.
    const Similarity& of(std::string_view output, std::string_view reference) const;

private:
    /// By the pair's hash.
    std::unordered_map<std::uint64_t, Similarity> similarities_;
};

} // namespace verbena
