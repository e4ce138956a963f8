#include "facts/fact_check.h"

#include <algorithm>

namespace verbena {

double FactCheck::coverage() const {
    double sum = 0;
    for (const TripleCheck& triple : triples) {
        sum += triple.evidence;
    }
    return triples.empty() ? 1 : sum / static_cast<double>(triples.size());
}

std::size_t FactCheck::count(Verdict verdict) const {
    return static_cast<std::size_t>(std::ranges::count(triples, verdict, &TripleCheck::verdict));
}

void FactCheck::overrule(std::size_t triple, Verdict verdict) {
    constexpr std::array evidence_of{1.0, 0.0, 0.0, 0.5};
    TripleCheck& check = triples.at(triple);
    check.verdict = verdict;
    check.evidence = evidence_of.at(static_cast<std::size_t>(verdict));
    check.reason = Message(phrase("A person gave this verdict."));
}

} // namespace verbena
