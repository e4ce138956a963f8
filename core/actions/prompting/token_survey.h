// How long a corpus's prompts and texts are for a model, and which of their characters it loses.
#pragma once

#include "base/monitor.h"
#include "browse/distributions.h"
#include "prompts/prompt_template.h"
#include "tokenizers/tokenizer.h"

namespace verbena {

/// A vocabulary with the markers that training would add to it for a prompt.
struct MarkedVocabulary {
    std::shared_ptr<const Tokenizer> tokenizer;
    /// The model itself lacks these.
    std::vector<std::string> new_markers;
};

/// A line break in `prompt` counts as a marker, because T5 would read it as a space.
MarkedVocabulary with_markers(std::shared_ptr<const Tokenizer> tokenizer, std::vector<std::string> markers,
                              std::string_view prompt);

/// The length of one prompt or one text.
struct TokenCount {
    std::size_t tokens = 0;
    /// Of its entry, among those that were surveyed.
    std::size_t position = 0;
    EntryId entry{};
};

struct TokenLengths {
    /// The longest first.
    std::vector<TokenCount> counts;

    double mean() const;
    /// The least length that `percent` of the counts do not exceed; 0 if there are none.
    std::size_t percentile(std::size_t percent) const;
    /// The longest count of each of the `limit` longest entries.
    std::vector<TokenCount> longest_entries(std::size_t limit) const;
    /// Bars of one width, from the shortest length to the longest.
    std::vector<Bucket> histogram() const;
};

struct LostCharacter {
    std::string character;
    std::size_t in_prompts = 0;
    std::size_t in_texts = 0;
    std::set<EntryId> entries;
};

struct TokenSurvey {
    TokenLengths prompts;
    TokenLengths texts;
    /// The most frequent first.
    std::vector<LostCharacter> lost;
    std::size_t entries_with_losses = 0;
    std::vector<std::string> new_markers;
};

struct TokenSurveyRequest {
    PromptTemplate prompt;
    std::string language;
    SplitSettings split;
    std::shared_ptr<const Tokenizer> tokenizer;
};

/// Looks at each part's prompt, and at each text that training would use.
TokenSurvey survey_tokens(std::span<const Entry> entries, const TokenSurveyRequest& request, const Monitor& monitor);

} // namespace verbena
