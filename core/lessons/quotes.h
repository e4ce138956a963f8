// The `{{name}}` in a lesson's prose, which stands for a value that is worked out when the step is shown.
#pragma once

#include "lessons/scene.h"

#include <variant>

namespace verbena {

/// In groups, by what they rest on: the entry, the vocabulary, the training, the filter, and a system.
enum class QuoteKind : std::uint8_t {
    triples,
    parts,
    prompt,
    reference,

    vocabulary,
    tokens,
    pieces,
    unknown,

    weights,
    examples,
    steps,
    first_loss,
    loss,
    dev_loss,

    texts,
    damaged,
    caught,
    missed,
    false_alarms,

    output,
    missing,
    bleu,
    chrf,
    ter,
    meteor,
    coverage
};
template <>
inline constexpr std::array enum_names<QuoteKind>{
    "triples",      "parts",  "prompt",     "reference", "vocabulary", "tokens", "pieces",  "unknown", "weights",
    "examples",     "steps",  "first-loss", "loss",      "dev-loss",   "texts",  "damaged", "caught",  "missed",
    "false-alarms", "output", "missing",    "bleu",      "chrf++",     "ter",    "meteor",  "coverage"};

enum class QuoteBasis : std::uint8_t { entry, vocabulary, training, filter, system };
QuoteBasis basis_of(QuoteKind kind);

/// The scene's own `output`.
struct TypedOutput {
    auto operator<=>(const TypedOutput&) const = default;
};
struct RuleBasedSystem {
    auto operator<=>(const RuleBasedSystem&) const = default;
};
/// Whose texts a quote speaks of. A strategy stands for the model's, and a damage for a fake's.
using LessonAuthor = std::variant<TypedOutput, RuleBasedSystem, SplitStrategy, TextDamage>;

struct LiveQuote {
    QuoteKind kind = QuoteKind::triples;
    /// What is cut into tokens, if not the prompt.
    std::string text;
    LessonAuthor author;

    bool operator==(const LiveQuote&) const = default;
};

/// These throw an `Error` that goes after a file and a line. `text` is what lies between the braces.
LiveQuote parse_quote(std::string_view text);
void check_quote(const LiveQuote& quote, const LessonScene& scene, const Corpus& sample);

bool needs_model(const LiveQuote& quote);

/// Numbers stay numbers, so that the window can spell them as its user does.
struct LiveNumber {
    double value = 0;
    int decimals = 0;

    bool operator==(const LiveNumber&) const = default;
};
using LiveValue = std::variant<std::string, LiveNumber>;

} // namespace verbena
