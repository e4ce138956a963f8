#include "editing/entry_names.h"

#include "base/number_parsing.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

constexpr std::string_view id_prefix = "id:";

/// `digits` are a part of `name`.
std::uint64_t number_in(std::string_view digits, int base, std::string_view name) {
    const auto number = parse_number<std::uint64_t>(digits, base);
    if (!number) {
        throw Error(phrase("\"%1\" names no entry; give a number such as 3, or an id such as id:00c4f1a29b7e5d03."),
                    name);
    }
    return *number;
}

std::size_t position_in(const Project& project, std::string_view digits, std::string_view name) {
    return position_numbered(project.corpus(), number_in(digits, 10, name));
}

/// The first position, and the one past the last.
std::pair<std::size_t, std::size_t> positions_named(const Project& project, std::string_view name) {
    if (name == "all") {
        return {0, project.corpus().size()};
    }
    if (const std::size_t dash = name.find('-'); dash != std::string_view::npos) {
        const std::size_t first = position_in(project, name.substr(0, dash), name);
        const std::size_t last = position_in(project, name.substr(dash + 1), name);
        return {std::min(first, last), std::max(first, last) + 1};
    }
    const std::optional<std::size_t> position = project.position_of(entry_named(project, name));
    if (!position) {
        throw Error(phrase("The project has no entry %1; if it was deleted, restore it from its history."), name);
    }
    return {*position, *position + 1};
}

} // namespace

std::string id_name(EntryId id) {
    return fmt::format("{}{:016x}", id_prefix, static_cast<std::uint64_t>(id));
}

std::size_t position_numbered(const Corpus& corpus, std::uint64_t number) {
    if (number == 0 || number > corpus.size()) {
        throw Error(phrase("There is no entry %1; the corpus has %2, numbered from 1."), number, corpus.size());
    }
    return number - 1;
}

EntryId entry_named(const Project& project, std::string_view name) {
    if (name.starts_with(id_prefix)) {
        return EntryId{number_in(name.substr(id_prefix.size()), 16, name)};
    }
    return project.corpus()[position_in(project, name, name)].id;
}

std::vector<EntryId> entries_named(const Project& project, std::span<const std::string> names) {
    std::vector<bool> is_named(project.corpus().size());
    for (const std::string& name : names) {
        const auto [first, end] = positions_named(project, name);
        std::fill_n(is_named.begin() + static_cast<std::ptrdiff_t>(first), end - first, true);
    }
    std::vector<EntryId> ids;
    for (std::size_t position = 0; position < is_named.size(); ++position) {
        if (is_named[position]) {
            ids.push_back(project.corpus()[position].id);
        }
    }
    return ids;
}

} // namespace verbena
