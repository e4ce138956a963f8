// Turns a corpus into what a model reads.
#pragma once

#include "base/monitor.h"
#include "jobs/job.h"
#include "project/item.h"
#include "prompts/prompt_template.h"

#include <map>
#include <span>

namespace verbena {

struct CorpusSource;

struct NamedPrompt {
    std::string name;
    PromptTemplate prompt;
};

/// A built-in prompt, a template file, or one of a project's `stored` templates, which come first.
NamedPrompt find_prompt(const std::string& name_or_file, const std::map<std::string, std::string>& stored = {});

/// Like `find_prompt`, with the templates of the projects among `source`'s paths.
NamedPrompt find_prompt_for(const CorpusSource& source, const std::string& name_or_file);

/// Puts `prefix` before the template, unless that starts with it.
NamedPrompt with_prefix(NamedPrompt prompt, const std::string& prefix);

/// Where a prompt's dictionary comes from. For each term, the last of these that has it wins.
struct DictionarySources {
    /// A project's, by language.
    Writings stored;
    /// A run's, by language.
    Writings remembered;
    std::vector<std::filesystem::path> files;
};

/// The dictionaries of the projects among `source`'s paths, and `files`.
DictionarySources dictionaries_for(const CorpusSource& source, std::vector<std::filesystem::path> files);

Dictionary find_dictionary(const DictionarySources& sources, const std::string& language, const Monitor& monitor);

/// Gives a prompt its dictionary for `language`, if it needs one. Call it again for each further language.
NamedPrompt with_dictionary(NamedPrompt prompt, const std::string& language, const DictionarySources& sources,
                            const Monitor& monitor);

/// Counts the terms of `entries` that the prompt leaves in English, if any. Throws if it lacks its dictionary.
std::optional<Message> untranslated_notice(std::span<const Entry> entries, const PromptTemplate& prompt,
                                           std::string_view language);

/// Puts in `job` what its run needs of the prompt: its name, text, dictionaries and markers.
void remember_prompt(TrainingJob& job, const NamedPrompt& prompt);

/// A sample for each reference in `language` that is not stale. Entries without one give none.
std::vector<Sample> make_samples(std::span<const Entry> entries, const PromptTemplate& prompt,
                                 std::string_view language);

} // namespace verbena
