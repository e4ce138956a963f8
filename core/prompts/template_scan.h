// A reading of a template's tags. The Mustache library stops at the first mistake and accepts unknown names.
#pragma once

#include "prompts/fields.h"

#include <set>

namespace verbena {

struct TemplateScan {
    /// In the order of their places.
    std::vector<TemplateProblem> problems;
    std::set<const FieldDefinition*> fields;
    /// Each once, in the order of their first places.
    std::vector<std::string> markers;
};

TemplateScan scan_template(std::string_view text);

} // namespace verbena
