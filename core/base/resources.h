// The text files of `resources/`, compiled into the programs so that they work wherever they are copied.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace verbena {

struct Resource {
    /// The path below `resources/`, such as `prompts/cuni-wue.mustache`.
    std::string_view name;
    std::string_view content;
};

std::optional<std::string_view> find_resource(std::string_view name);

/// The resources whose names start with `prefix`, in name order.
std::vector<Resource> resources_below(std::string_view prefix);

} // namespace verbena
