// The rule-based baseline: one sentence for each triple, from the patterns in `resources/verbaliser`.
#pragma once

#include "corpus/entry.h"
#include "prompts/split_plan.h"

#include <map>

namespace verbena {

/// The languages that have patterns.
std::vector<std::string> verbaliser_languages();

class Verbaliser {
public:
    /// Throws for a language without patterns, and names those that have them.
    explicit Verbaliser(std::string_view language);

    /// The sentence for one of `entry`'s triples. The entry's links give the names in other languages.
    std::string say(const Triple& triple, const Entry& entry) const;

    /// The sentences of all its triples, in order.
    std::string say(const Entry& entry) const;

    /// A text for each part of the entry.
    std::vector<std::string> say_parts(const Entry& entry, const SplitSettings& split) const;

private:
    std::string name_in_language(std::string_view name, const Entry& entry) const;

    std::string language_;
    std::string fallback_;
    std::map<std::string, std::string, std::less<>> patterns_;
};

} // namespace verbena
