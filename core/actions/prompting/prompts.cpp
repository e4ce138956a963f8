#include "actions/prompting/prompts.h"

#include "actions/corpora/inputs.h"
#include "actions/corpora/projects.h"
#include "base/error.h"
#include "editing/stale_texts.h"
#include "text/lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {

NamedPrompt find_prompt(const std::string& name_or_file, const std::map<std::string, std::string>& stored) {
    if (const auto found = stored.find(name_or_file); found != stored.end()) {
        return {.name = name_or_file, .prompt = PromptTemplate(found->second, name_or_file)};
    }
    if (std::optional<PromptTemplate> prompt = built_in_prompt(name_or_file)) {
        return {.name = name_or_file, .prompt = std::move(*prompt)};
    }
    const fs::path file = name_or_file;
    std::error_code ignored;
    if (fs::exists(file, ignored)) {
        return {.name = file.stem(), .prompt = PromptTemplate(read_text(file), name_or_file)};
    }

    std::vector<std::string> names = built_in_prompt_names();
    for (const auto& [name, text] : stored) {
        names.push_back(name);
    }
    throw Error(phrase("There is no prompt or file named %1; name a template file or one of these prompts: %2."),
                name_or_file, fmt::to_string(fmt::join(names, ", ")));
}

NamedPrompt find_prompt_for(const CorpusSource& source, const std::string& name_or_file) {
    std::map<std::string, std::string> stored;
    for (const fs::path& path : source.paths) {
        if (const std::optional<fs::path> folder = project_at(path)) {
            const Project project = Project::open(*folder);
            stored.insert(project.prompts().begin(), project.prompts().end());
        }
    }
    return find_prompt(name_or_file, stored);
}

std::vector<Sample> make_samples(std::span<const Entry> entries, const PromptTemplate& prompt,
                                 std::string_view language) {
    std::vector<Sample> samples;
    for (const Entry& entry : entries) {
        if (entry.triples.empty() || !has_references(entry, language)) {
            continue;
        }
        const std::string source = prompt.render(entry, language).front();
        for (std::string& reference : fresh_references_of(entry, language)) {
            samples.push_back({.source = source, .target = std::move(reference)});
        }
    }
    return samples;
}

} // namespace verbena
