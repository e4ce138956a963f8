#include "base/resources.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace verbena {
namespace {

#include <embedded_resources.inc>

} // namespace

std::optional<std::string_view> find_resource(std::string_view name) {
    const auto* found = std::ranges::find(embedded_resources, name, &Resource::name);
    return found != embedded_resources.end() ? std::optional(found->content) : std::nullopt;
}

std::vector<Resource> resources_below(std::string_view prefix) {
    std::vector<Resource> found;
    std::ranges::copy_if(embedded_resources, std::back_inserter(found),
                         [prefix](const Resource& resource) { return resource.name.starts_with(prefix); });
    return found;
}

} // namespace verbena
