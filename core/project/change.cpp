#include "project/change.h"

namespace verbena {

std::vector<std::string> Difference::names_of(ItemKind kind) const {
    std::vector<std::string> names;
    for (const ItemKey& key : writings) {
        if (key.kind == kind) {
            names.push_back(key.name);
        }
    }
    return names;
}

} // namespace verbena
