#include "metrics/segments.h"

#include "base/version.h"

#include <fmt/core.h>

#include <algorithm>

namespace verbena {

std::size_t most_references(const References& references) {
    std::size_t most = 0;
    for (const auto& texts : references) {
        most = std::max(most, texts.size());
    }
    return most;
}

std::string make_signature(Profile profile, const References& references, std::string_view settings) {
    const std::size_t most = most_references(references);
    std::size_t fewest = most;
    for (const auto& texts : references) {
        fewest = std::min(fewest, texts.size());
    }
    const std::string number = fewest == most ? std::to_string(most) : fmt::format("{}-{}", fewest, most);
    return fmt::format("profile:{}|nrefs:{}|{}|verbena:{}", name_of(profile), number, settings, version());
}

} // namespace verbena
