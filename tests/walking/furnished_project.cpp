#include "walking/furnished_project.h"

#include "text/unicode.h"

#include <fmt/ranges.h>

namespace verbena {

System system_from_references(const Corpus& corpus, const std::string& language, std::size_t lost_word) {
    System system{.name = fmt::format("Less word {}", lost_word + 1), .language = language};
    for (const Entry& entry : corpus) {
        const std::vector<std::string> references = references_of(entry, language);
        if (entry.subset != Subset::test || references.empty()) {
            continue;
        }
        std::vector<std::string_view> words = split_at_spaces(references.back());
        if (lost_word < words.size()) {
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(lost_word));
        }
        system.outputs[entry.id].text = fmt::to_string(fmt::join(words, " "));
    }
    return system;
}

Project furnished_project(const fs::path& folder, const Corpus& corpus, const std::vector<std::string>& languages) {
    std::vector<System> systems;
    for (const std::string& language : languages) {
        for (const std::size_t lost_word : {2U, 4U, 7U}) {
            systems.push_back(system_from_references(corpus, language, lost_word));
        }
    }
    return Project::create(folder, corpus, std::move(systems));
}

} // namespace verbena
