// Tells which triples a text mentions, without references and without a model.
#pragma once

#include "corpus/entry.h"
#include "facts/fact_check.h"
#include "facts/lexicon.h"

#include <memory>

namespace verbena {

/// Make one for each language and lexicon. Copies are cheap, and any number of threads may check at once.
class FactChecker {
public:
    /// Any language will do. Fails if the user's file for the language is bad.
    explicit FactChecker(std::string_view language, const Lexicon& lexicon = {});

    FactCheck check(std::span<const Triple> triples, std::string_view text) const;
    /// Also takes names from the entry's links. Its texts are not looked at.
    FactCheck check(const Entry& entry, std::string_view text) const;

private:
    struct Knowledge;
    std::shared_ptr<const Knowledge> knowledge_;
};

} // namespace verbena
