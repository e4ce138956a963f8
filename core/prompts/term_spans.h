// Where a prompt spells its triples, whatever the template.
#pragma once

#include "prompts/prompt_template.h"
#include "text/text_range.h"

namespace verbena {

/// A subject, predicate or object in a prompt.
struct TermSpan {
    TextRange range;
    /// Among the entry's.
    std::size_t triple = 0;
};

struct SpannedPrompt {
    std::string text;
    /// In order. Links have none.
    std::vector<TermSpan> spans;
};

/// The prompt for the whole entry, as `PromptTemplate::render` gives it.
SpannedPrompt render_with_spans(const PromptTemplate& prompt, const Entry& entry, std::string_view language);

} // namespace verbena
