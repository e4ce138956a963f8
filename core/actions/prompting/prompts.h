// Turns a corpus into what a model reads.
#pragma once

#include "jobs/job.h"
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

/// A sample for each reference in `language` that is not stale. Entries without one give none.
std::vector<Sample> make_samples(std::span<const Entry> entries, const PromptTemplate& prompt,
                                 std::string_view language);

} // namespace verbena
