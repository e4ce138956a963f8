// The rule-based baseline: one sentence for each triple, from the patterns in `resources/verbaliser`.
#pragma once

#include "corpus/entry.h"

#include <map>

namespace verbena {

class Verbaliser {
public:
    /// Throws for a language without patterns, and names those that have them.
    explicit Verbaliser(std::string_view language);

    /// The sentence for one of `entry`'s triples. The entry's links give the names in other languages.
    std::string say(const Triple& triple, const Entry& entry) const;

private:
    std::string language_;
    std::string fallback_;
    std::map<std::string, std::string, std::less<>> patterns_;
};

} // namespace verbena
