// Whether a text is in its language's script.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"

namespace verbena {

/// Remembers each language's scripts.
class ScriptCheck {
public:
    /// What is wrong with the script of one of `entry`'s texts: most of its words are in another, or one word mixes in
    /// letters of another. Names that are spelled as in the triples are never at fault.
    std::optional<Message> fault_of(const Text& text, const Entry& entry);

private:
    /// ICU's codes; none for a language that it does not know.
    const std::vector<int>& scripts_of(const std::string& language);

    std::map<std::string, std::vector<int>> scripts_;
};

} // namespace verbena
