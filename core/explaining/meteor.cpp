#include "explaining/explainers.h"

#include <fmt/format.h>

#include <map>

namespace verbena {
namespace {

/// The output or the reference.
struct MeteorSide {
    MeteorWorking::Text MeteorWorking::* text;
    WordRange WordMatch::* range;
};

constexpr MeteorSide output_side{.text = &MeteorWorking::output, .range = &WordMatch::output};
constexpr MeteorSide reference_side{.text = &MeteorWorking::reference, .range = &WordMatch::reference};

ExhibitText marked_matches(Message title, const MeteorWorking& working, MeteorSide side) {
    constexpr std::array mark_of_stage{PieceMark::matched, PieceMark::stem, PieceMark::synonym, PieceMark::paraphrase};
    ExhibitText text{.title = std::move(title)};
    for (const std::string& word : (working.*side.text).words) {
        text.pieces.push_back({.text = word, .mark = PieceMark::unmatched});
    }
    for (std::size_t number = 0; number < working.matches.size(); ++number) {
        const WordMatch& match = working.matches[number];
        for (MarkedPiece& piece :
             std::span(text.pieces).subspan((match.*side.range).first, (match.*side.range).length)) {
            piece.mark = mark_of_stage.at(static_cast<std::size_t>(match.stage));
            piece.match = number + 1;
        }
    }
    return text;
}

/// Such as `4 × 0.75 + 3 × 0.25`.
std::string sum_of_weights(std::span<const double> weights) {
    std::map<double, std::size_t, std::greater<>> words;
    for (const double weight : weights) {
        ++words[weight];
    }
    std::vector<std::string> terms;
    terms.reserve(words.size());
    for (const auto& [weight, count] : words) {
        terms.push_back(arithmetic_of("{} × {}", count, weight));
    }
    return fmt::to_string(fmt::join(terms, " + "));
}

ScoreStep weight_step(Phrase name, const MeteorWorking::Text& text) {
    return {.name = Message(name),
            .meaning = Message(phrase("Each word has a weight. In English, a function word such as \"the\" weighs a "
                                      "third of another; in other languages all weigh the same.")),
            .arithmetic = sum_of_weights(text.weights),
            .value = text.weight};
}

ScoreStep matched_weight_step(Phrase name, const MeteorWorking& working, MeteorSide side) {
    const MeteorWorking::Text& text = working.*side.text;
    std::vector<double> credits;
    for (const WordMatch& match : working.matches) {
        for (const double weight :
             std::span(text.weights).subspan((match.*side.range).first, (match.*side.range).length)) {
            credits.push_back(weight * working.stage_weights.at(static_cast<std::size_t>(match.stage)));
        }
    }
    return {.name = Message(name),
            .meaning = Message(phrase("An exact match earns its word's whole weight, and a stem, synonym or paraphrase "
                                      "a part of it. Words with the same number match each other.")),
            .arithmetic = sum_of_weights(credits),
            .value = text.matched_weight};
}

std::vector<ScoreStep> meteor_steps(const MeteorWorking& working) {
    return {matched_weight_step(phrase("Matched in the output"), working, output_side),
            weight_step(phrase("The whole output"), working.output),
            {.name = Message(phrase("Precision")),
             .meaning = Message(phrase("The share of the output's weight that is matched.")),
             .arithmetic = arithmetic_of("{} ÷ {}", working.output.matched_weight, working.output.weight),
             .value = working.precision},
            matched_weight_step(phrase("Matched in the reference"), working, reference_side),
            weight_step(phrase("The whole reference"), working.reference),
            {.name = Message(phrase("Recall")),
             .meaning = Message(phrase("The share of the reference's weight that is matched.")),
             .arithmetic = arithmetic_of("{} ÷ {}", working.reference.matched_weight, working.reference.weight),
             .value = working.recall},
            {.name = Message(phrase("Weighted mean")),
             .meaning = Message(phrase("The harmonic mean of precision and recall, in which recall weighs more.")),
             .arithmetic = arithmetic_of("1 ÷ ({} ÷ {} + {} ÷ {})", 1 - working.recall_weight, working.precision,
                                         working.recall_weight, working.recall),
             .value = working.mean},
            {.name = Message(phrase("Chunks")),
             .meaning = Message(phrase("The runs of matches that are unbroken and in the same order in both texts. One "
                                       "that covers both texts counts as 0.")),
             .value = working.chunks},
            {.name = Message(phrase("Penalty for word order")),
             .meaning = Message(phrase("It grows with the chunks for each matched word.")),
             .arithmetic = arithmetic_of("{} × ({} ÷ {}) ^ {}", working.greatest_penalty, working.chunks,
                                         working.matched_words, working.penalty_exponent),
             .value = working.penalty}};
}

} // namespace

WorkedScore explain_meteor(const MeteorWorking& working) {
    WorkedScore explanation = begin_explanation(MetricKind::meteor, working.outcome);
    explanation.exhibits.push_back({marked_matches(output_title(), working, output_side),
                                    marked_matches(reference_title(working.closest), working, reference_side)});
    if (working.matches.empty()) {
        explanation.steps.push_back(last_step(explanation, phrase("Nothing matches."), {}));
        return explanation;
    }
    explanation.steps = meteor_steps(working);
    explanation.steps.push_back(last_step(explanation, phrase("The mean less the penalty, against the best reference."),
                                          arithmetic_of("100 × {} × (1 − {})", working.mean, working.penalty)));
    return explanation;
}

} // namespace verbena
