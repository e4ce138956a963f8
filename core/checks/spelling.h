// Spelling, by whichever dictionary the system has for a language.
#pragma once

#include "checks/problem.h"
#include "corpus/entry.h"

#include <memory>

namespace verbena {

/// Copies are cheap, and any number of threads may check at once.
class SpellChecker {
public:
    /// Nothing if the system lacks Enchant or a dictionary. A dictionary takes up to a second to load, so the window
    /// calls this in the background.
    static std::optional<SpellChecker> load(std::string_view language);

    /// A note for each unknown word. Words with a capital, which may be names, and
    /// words of the entry's triples are never at fault, nor is a known word behind a clitic.
    std::vector<TextProblem> check(const Entry& entry, std::string_view text) const;

    /// The likeliest first. May take a tenth of a second.
    std::vector<std::string> suggestions_for(std::string_view word) const;

private:
    class WordList;
    explicit SpellChecker(std::shared_ptr<WordList> words) : words_(std::move(words)) {}

    std::shared_ptr<WordList> words_;
};

} // namespace verbena
