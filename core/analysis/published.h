// The results that the challenge and its papers report, to set one's own beside.
#pragma once

#include "metrics/metric.h"

namespace verbena {

struct PublishedResult {
    std::string system;
    MetricKind metric{};
    /// From 0 to 100, whatever the source's scale.
    double score = 0;
    /// The paper.
    std::string source;
    /// The size of the test set.
    std::size_t entries = 0;
    /// How the source's figure differs from what Verbena gives for the same outputs, if it does.
    std::string caveat;
};

/// Each is on the language's whole test set of the 2023 challenge.
std::vector<PublishedResult> published_results(std::string_view language);

/// Why a score on so many entries under `profile` says nothing about `result`, if there is a reason.
std::optional<Message> why_not_comparable(const PublishedResult& result, std::size_t entries, Profile profile);

} // namespace verbena
