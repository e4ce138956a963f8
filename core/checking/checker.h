// The fact check as a project uses it: with the lexicon that it has learnt, and with its users' edits and verdicts.
#pragma once

#include "base/monitor.h"
#include "checking/checker_source.h"
#include "checking/overrides.h"
#include "facts/fact_checker.h"

namespace verbena {

/// The text leaves the fact out, or gets it wrong.
constexpr bool is_lacking(Verdict verdict) {
    return verdict == Verdict::missing || verdict == Verdict::wrong;
}

/// What figures need of a `TripleCheck`.
struct TripleMark {
    Verdict verdict = Verdict::missing;
    double evidence = 0;
};

/// One for each triple.
using TripleMarks = std::vector<TripleMark>;

TripleMarks marks_of(const FactCheck& check);
std::size_t count_lacking(const TripleMarks& marks);
/// The number of facts that are said, counting each by its evidence.
double sum_of_evidence(const TripleMarks& marks);
/// As `FactCheck::coverage` gives it.
double coverage_of(const TripleMarks& marks);

// See checking/checker_cache.h.
class TaughtChecker;

/// Copies are cheap, and any number of threads may check at once.
class Checker {
public:
    Checker(std::shared_ptr<const TaughtChecker> taught, VerdictOverrides overrides);

    const std::string& language() const;
    /// With the user's edits.
    const Lexicon& lexicon() const;
    /// It knows the lexicon, but not the overrides.
    const FactChecker& fact_checker() const;

    /// With the overrides that the entry has for this text.
    FactCheck check(const Entry& entry, std::string_view text) const;
    /// The same verdicts. They are remembered, so asking again costs next to nothing.
    TripleMarks marks(const Entry& entry, std::string_view text) const;

    const VerdictOverrides& overrides() const { return *overrides_; }
    std::optional<Verdict> override_of(EntryId entry, const Triple& triple, std::string_view text) const;
    Checker with_overrides(VerdictOverrides overrides) const { return {taught_, std::move(overrides)}; }

private:
    std::shared_ptr<const TaughtChecker> taught_;
    std::shared_ptr<const VerdictOverrides> overrides_;
};

/// Learns the lexicon, unless the source's cache has it, so call it in the background.
Checker checker_for(const CheckerSource& source, std::string_view language, const Monitor& monitor = {});

} // namespace verbena
