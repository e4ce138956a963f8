// The checks that a text goes through, and the problems that they find in it.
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

enum class Check : std::uint8_t {
    empty,
    fact,
    name,
    number,
    sentence,
    untranslated,
    loop,
    script,
    length,
    tokens,
    punctuation,
    spelling
};
/// The ids of the checks.
template <>
inline constexpr std::array enum_names<Check>{"empty", "fact",   "name",   "number", "sentence",    "untranslated",
                                              "loop",  "script", "length", "tokens", "punctuation", "spelling"};

/// What the check looks for, in a sentence.
Message description_of(Check check);

struct TextProblem {
    Check check = Check::empty;
    Message message;
    /// In the text. Empty where the problem is what the text lacks, or all of it.
    std::vector<TextRange> words;
    /// In the English source, if the check was told of one: what the text has lost.
    std::vector<TextRange> source_words;
    std::optional<std::size_t> triple;
    /// From 0 to 1: how likely it is, on this sign alone, that the text is unfit for use.
    double damage = 0;

    /// A note is worth an editor's glance, but sound texts have them too: a matter of style, or a weak sign.
    bool is_note() const { return damage < least_damage_of_fault; }

    static constexpr double least_damage_of_fault = 0.25;

    bool operator==(const TextProblem&) const = default;
};

/// From 0 to 1: how likely it is that at least one of the problems makes the text unfit.
double damage_of(std::span<const TextProblem> problems);

/// What to remember of a problem that a user dismisses. It depends on the text, so it lapses when that changes.
std::uint64_t dismissal_key(const TextProblem& problem, std::string_view text);

} // namespace verbena
