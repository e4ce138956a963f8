// Checks a text against triples written as text.
#pragma once

#include "facts/fact_checker.h"

#include <gmock/gmock.h>

#include <ostream>

namespace verbena {

inline std::ostream& operator<<(std::ostream& stream, Verdict verdict) {
    return stream << name_of(verdict);
}

inline std::vector<Triple> triples_from(std::initializer_list<std::string_view> lines) {
    std::vector<Triple> triples;
    for (const std::string_view line : lines) {
        triples.push_back(parse_triple(line).value());
    }
    return triples;
}

inline std::vector<Verdict> verdicts_of(const FactCheck& check) {
    std::vector<Verdict> verdicts;
    std::ranges::transform(check.triples, std::back_inserter(verdicts), &TripleCheck::verdict);
    return verdicts;
}

inline std::vector<Verdict> verdicts_in(std::string_view language, std::initializer_list<std::string_view> triples,
                                        std::string_view text) {
    return verdicts_of(FactChecker(language).check(triples_from(triples), text));
}

/// The verdict on one triple and the words that show its object: `mentioned: Nhecsas`.
inline std::string shown(const FactChecker& checker, std::string_view triple, std::string_view text) {
    const TripleCheck check = checker.check(triples_from({triple}), text).triples.at(0);
    std::string result(name_of(check.verdict));
    for (const TextRange range : check.object) {
        result.append(": ").append(range.of(text));
    }
    return result;
}

inline std::string shown(std::string_view language, std::string_view triple, std::string_view text) {
    return shown(FactChecker(language), triple, text);
}

} // namespace verbena
