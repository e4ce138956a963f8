#include "actions/prompting/prompts.h"

#include "actions/corpora/inputs.h"
#include "actions/corpora/projects.h"
#include "actions/prompting/dictionary_files.h"
#include "base/error.h"
#include "editing/stale_texts.h"
#include "text/language_title.h"
#include "text/lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

Writings writings_among(const CorpusSource& source, ItemKind kind) {
    Writings stored;
    for (const fs::path& path : source.paths) {
        if (const std::optional<fs::path> folder = project_at(path)) {
            stored.merge(Writings(Project::open(*folder).writings(kind)));
        }
    }
    return stored;
}

} // namespace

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
    return find_prompt(name_or_file, writings_among(source, ItemKind::prompt));
}

NamedPrompt with_prefix(NamedPrompt prompt, const std::string& prefix) {
    if (prompt.prompt.text().starts_with(prefix)) {
        return prompt;
    }
    PromptTemplate prefixed(prefix + prompt.prompt.text(), prompt.name);
    for (const auto& [language, dictionary] : prompt.prompt.dictionaries()) {
        prefixed = prefixed.with_dictionary(language, dictionary);
    }
    return {.name = std::move(prompt.name), .prompt = std::move(prefixed)};
}

DictionarySources dictionaries_for(const CorpusSource& source, std::vector<fs::path> files) {
    return {.stored = writings_among(source, ItemKind::dictionary), .files = std::move(files)};
}

Dictionary find_dictionary(const DictionarySources& sources, const std::string& language, const Monitor& monitor) {
    Dictionary dictionary = dictionary_in(sources.stored, language);
    dictionary.put_all(dictionary_in(sources.remembered, language));
    dictionary.put_all(read_dictionaries(sources.files, language, monitor));
    return dictionary;
}

NamedPrompt with_dictionary(NamedPrompt prompt, const std::string& language, const DictionarySources& sources,
                            const Monitor& monitor) {
    if (prompt.prompt.needs_dictionary()) {
        prompt.prompt = prompt.prompt.with_dictionary(language, find_dictionary(sources, language, monitor));
    } else if (!sources.files.empty()) {
        monitor.warn(Message(phrase("The prompt %1 translates nothing, so the dictionary is not used."), prompt.name));
    }
    return prompt;
}

std::optional<Message> untranslated_notice(std::span<const Entry> entries, const PromptTemplate& prompt,
                                           std::string_view language) {
    constexpr std::size_t most_named = 3;
    const std::vector<CorpusTerm> terms = prompt.untranslated_terms(entries, language);
    if (terms.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> named;
    for (const CorpusTerm& term : std::span(terms).first(std::min(terms.size(), most_named))) {
        named.push_back(term.term);
    }
    if (terms.size() > most_named) {
        named.emplace_back("…");
    }
    return Message(phrase("Terms that the %1 dictionary lacks stay in English: %2 (%3)."), language_title(language),
                   terms.size(), fmt::to_string(fmt::join(named, ", ")));
}

void remember_prompt(TrainingJob& job, const NamedPrompt& prompt) {
    job.prompt_name = prompt.name;
    job.prompt_text = prompt.prompt.text();
    job.markers = prompt.prompt.markers();
    for (const auto& [language, dictionary] : prompt.prompt.dictionaries()) {
        job.dictionaries[language] = to_writing(dictionary);
    }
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
