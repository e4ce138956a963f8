// Learning a lexicon and checking thousands of texts take seconds, so both are kept while what they rest on stays.
#pragma once

#include "checking/checker.h"

#include <mutex>
#include <unordered_map>

namespace verbena {

/// A checker with its lexicon, and the marks that it has given.
class TaughtChecker {
public:
    TaughtChecker(std::string_view language, Lexicon lexicon);

    const std::string& language() const { return language_; }
    const Lexicon& lexicon() const { return lexicon_; }
    const FactChecker& fact_checker() const { return fact_checker_; }

    TripleMarks marks(const Entry& entry, std::string_view text) const;

private:
    std::string language_;
    Lexicon lexicon_;
    FactChecker fact_checker_;
    mutable std::mutex mutex_;
    /// By a hash of the text and of what the check reads of its entry.
    mutable std::unordered_map<std::size_t, TripleMarks> marks_;
};

/// For any number of threads. One that asks while another learns waits for it.
class CheckerCache {
public:
    std::shared_ptr<const TaughtChecker> taught_by(const CheckerSource& source, std::string_view language,
                                                   const Monitor& monitor);

private:
    struct Kept {
        /// A hash of all that the lexicon was learnt from.
        std::optional<std::size_t> lessons;
        Lexicon learnt;
        LexiconEdits edits;
        std::shared_ptr<const TaughtChecker> checker;
    };

    std::mutex mutex_;
    std::map<std::string, Kept> by_language_;
};

} // namespace verbena
