#include "editing/system_edits.h"

#include "editing/entry_edits.h"
#include "notes/note_records.h"
#include "ratings/rating_records.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace verbena {

bool has_system(const Project& project, std::string_view name, std::string_view language) {
    return std::ranges::any_of(
        project.systems(), [&](const auto& system) { return system->name == name && system->language == language; });
}

const System& system_named(const Project& project, std::string_view name, const std::optional<std::string>& language) {
    std::vector<const System*> matches;
    std::vector<std::string> choices;
    for (const std::shared_ptr<const System>& system : project.systems()) {
        choices.push_back(fmt::format("{} ({})", system->name, system->language));
        if (system->name == name && system->language == language.value_or(system->language)) {
            matches.push_back(system.get());
        }
    }
    if (choices.empty()) {
        throw Error(phrase("The project has no outputs; import or generate some first."));
    }
    if (matches.size() != 1) {
        throw Error(matches.empty() ? phrase("The project has no such system as %1; it has %2.")
                                    : phrase("The project has %1 in several languages; name one. It has %2."),
                    name, fmt::to_string(fmt::join(choices, ", ")));
    }
    return *matches.front();
}

ChangeSet add_systems(const Project& project, Message title, std::vector<System> systems) {
    ChangeSet change_set{.title = std::move(title)};
    std::set<std::pair<std::string, std::string>> given;
    for (System& system : systems) {
        const std::string wanted = system.name;
        int number = 1;
        while (has_system(project, system.name, system.language) ||
               !given.emplace(system.name, system.language).second) {
            system.name = fmt::format("{} ({})", wanted, ++number);
        }
        change_set.changes.emplace_back(PutSystem{std::move(system)});
    }
    return change_set;
}

ChangeSet rename_system(const Project& project, const System& system, std::string_view name) {
    System renamed = system;
    renamed.name = clean_text(name);
    if (renamed.name.empty()) {
        throw Error(phrase("A system needs a name."));
    }
    if (renamed.name != system.name && has_system(project, renamed.name, system.language)) {
        throw Error(phrase("There is already a system named %1; choose another name."), renamed.name);
    }
    std::vector<Change> changes =
        edit_all_spans(project.writings(ItemKind::notes), [&](std::vector<TaggedSpan>& spans) {
            for (TaggedSpan& span : spans) {
                span.system = span.is_of(system) ? renamed.name : span.system;
            }
        });
    std::ranges::move(relabel_ratings(project.writings(ItemKind::ratings), system, renamed.name),
                      std::back_inserter(changes));
    changes.emplace_back(RemoveSystem{.name = system.name, .language = system.language});
    changes.emplace_back(PutSystem{std::move(renamed)});
    return {.title = Message(phrase("Rename %1"), system.name), .changes = std::move(changes)};
}

ChangeSet remove_system(const System& system) {
    return {.title = Message(phrase("Remove %1"), system.name),
            .changes = {RemoveSystem{.name = system.name, .language = system.language}}};
}

std::vector<std::string> systems_put_by(const ChangeSet& change_set) {
    std::vector<std::string> names;
    for (const Change& change : change_set.changes) {
        if (const auto* put = std::get_if<PutSystem>(&change)) {
            names.push_back(put->system.name);
        }
    }
    return names;
}

} // namespace verbena
