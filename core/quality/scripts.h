// Whether a text is in its language's script.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"
#include "text/text_range.h"

namespace verbena {

struct ScriptFault {
    Message sentence;
    std::vector<TextRange> words;
    /// One word mixes in letters of another script. Otherwise most words are in another.
    bool is_within_word = false;
};

class ScriptCheck {
public:
    explicit ScriptCheck(std::string language);

    /// Names that are spelled as in the entry's triples are never at fault.
    std::optional<ScriptFault> fault_of(std::string_view text, const Entry& entry) const;

    bool expects_latin_or_cyrillic() const;

private:
    std::string language_;
    /// ICU's codes; none for a language that it does not know.
    std::vector<int> scripts_;
};

} // namespace verbena
