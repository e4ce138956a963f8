// What the fact check says of one text.
#pragma once

#include "base/enum_names.h"
#include "base/message.h"
#include "text/text_range.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace verbena {

/// Finding both ends of a triple does not prove its relation, so the best verdict is "mentioned". A triple is wrong if
/// another number or date stands in the place of its object.
enum class Verdict : std::uint8_t { mentioned, missing, wrong, unsure };
template <>
inline constexpr std::array enum_names<Verdict>{"mentioned", "missing", "wrong", "unsure"};

struct TripleCheck {
    Verdict verdict = Verdict::missing;
    /// How strongly the words show the triple, from 0 to 1.
    double evidence = 0;
    /// The words that show each part, in order. For a wrong triple, `object` is what stands in the object's place.
    std::vector<TextRange> subject;
    std::vector<TextRange> predicate;
    std::vector<TextRange> object;
    /// No name stands for the subject, so `subject` is a pronoun.
    bool has_pronoun_subject = false;
    Message reason;

    bool operator==(const TripleCheck&) const = default;
};

enum class FindingKind : std::uint8_t { unsupported_name, unsupported_number, repeated_fact, untranslated };
template <>
inline constexpr std::array enum_names<FindingKind>{"unsupported-name", "unsupported-number", "repeated-fact",
                                                    "untranslated"};

/// Words that the triples do not call for.
struct Finding {
    FindingKind kind = FindingKind::unsupported_name;
    TextRange range;
    Message message;
    /// The triple that is repeated.
    std::optional<std::size_t> triple;

    bool operator==(const Finding&) const = default;
};

struct FactCheck {
    /// One for each triple, in order.
    std::vector<TripleCheck> triples;
    /// In the order of the text.
    std::vector<Finding> findings;

    /// The mean evidence of the triples, from 0 to 1. Without triples, nothing is left out, so it is 1.
    double coverage() const;
    std::size_t count(Verdict verdict) const;
    /// Puts a person's verdict in the place of the check's, and the coverage follows it.
    void overrule(std::size_t triple, Verdict verdict);

    bool operator==(const FactCheck&) const = default;
};

} // namespace verbena
