// What the fact check found, as problems.
#include "checks/specimen.h"

namespace verbena {
namespace {

TextProblem problem_of(const Finding& finding) {
    TextProblem problem{.message = finding.message, .words = {finding.range}, .triple = finding.triple};
    switch (finding.kind) {
    case FindingKind::unsupported_name:
        problem.check = Check::name;
        problem.damage = 0.2;
        break;
    case FindingKind::unsupported_number:
        problem.check = Check::number;
        problem.damage = 0.5;
        break;
    case FindingKind::repeated_fact:
        problem.check = Check::fact;
        problem.damage = 0.1;
        break;
    case FindingKind::untranslated:
        problem.check = Check::untranslated;
        problem.damage = 0.4;
        break;
    }
    return problem;
}

} // namespace

void check_facts(const Specimen& specimen, const FactCheck& facts, TextProblems& problems) {
    for (std::size_t index = 0; index < facts.triples.size(); ++index) {
        const TripleCheck& triple = facts.triples[index];
        if (triple.verdict == Verdict::missing) {
            problems.push_back(
                {.check = Check::fact,
                 .message = Message(phrase("The text does not say %1."), to_text(specimen.entry.triples[index])),
                 .triple = index,
                 .damage = 0.5});
        } else if (triple.verdict == Verdict::wrong) {
            problems.push_back({.check = Check::number,
                                .message = triple.reason,
                                .words = triple.object,
                                .triple = index,
                                .damage = 0.8});
        }
    }
    for (const Finding& finding : facts.findings) {
        problems.push_back(problem_of(finding));
    }
}

} // namespace verbena
