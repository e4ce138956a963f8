#include "checking/overrides.h"

#include <algorithm>

namespace verbena {

bool is_in_force(const VerdictOverride& given, const Entry& entry,
                 std::span<const std::shared_ptr<const System>> systems) {
    const auto has_the_text = [&](const auto& system) {
        const auto output = system->outputs.find(entry.id);
        return output != system->outputs.end() && output->second.text == given.text;
    };
    return std::ranges::count(entry.triples, given.triple) > 0 &&
           (std::ranges::count(entry.texts, given.text, &Text::content) > 0 ||
            std::ranges::any_of(systems, has_the_text));
}

} // namespace verbena
