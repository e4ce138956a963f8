// BLEU and chrF++, which count n-grams.
#include "explaining/explainers.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct NgramUnit {
    std::string_view separator;
    Phrase single;
    Phrase run;

    Message name_of(std::size_t order) const { return order == 1 ? Message(single) : Message(run, order); }
};

constexpr NgramUnit word_unit{
    .separator = " ", .single = phrase("Single words"), .run = plural("Runs of %1 words").or_one("Runs of %1 word")};
constexpr NgramUnit character_unit{.separator = "",
                                   .single = phrase("Single characters"),
                                   .run = plural("Runs of %1 characters").or_one("Runs of %1 character")};

ExhibitText marked_ngrams(Message title, const FatedText& text, std::size_t order, const NgramUnit& unit) {
    constexpr std::array mark_of_fate{PieceMark::matched, PieceMark::clipped, PieceMark::unmatched};
    ExhibitText marked{.title = std::move(title)};
    for (const NgramFate fate : text.fates.at(order - 1)) {
        const auto units = std::span(text.units).subspan(marked.pieces.size(), order);
        marked.pieces.push_back({.text = fmt::to_string(fmt::join(units, unit.separator)),
                                 .mark = mark_of_fate.at(static_cast<std::size_t>(fate))});
    }
    return marked;
}

Exhibit bleu_exhibit(const BleuWorking& working, std::size_t order) {
    Exhibit exhibit{marked_ngrams(output_title(), working.output, order, word_unit)};
    for (std::size_t position = 0; position < working.references.size(); ++position) {
        exhibit.push_back(marked_ngrams(reference_title(position), working.references[position], order, word_unit));
    }
    return exhibit;
}

ScoreStep precision_step(const BleuWorking::Order& counts, std::size_t order) {
    return {.name = word_unit.name_of(order),
            .meaning = Message(
                counts.matches > 0
                    ? phrase("Precision: the share of the output's that a reference has too. Each counts at most as "
                             "often as one reference has it.")
                    : phrase("None matches, which would make the whole score 0. So the first such length is credited "
                             "with half a match, and the next with a quarter.")),
            .arithmetic = arithmetic_of("{} ÷ {}", counts.credited, counts.in_output),
            .value = counts.credited / counts.in_output,
            .exhibit = order - 1};
}

ScoreStep brevity_step(const BleuWorking& working) {
    const auto length = static_cast<double>(working.output.units.size());
    ScoreStep step{.name = Message(phrase("Brevity penalty")), .value = working.brevity_penalty};
    if (length < working.reference_length) {
        step.meaning = Message(phrase("A short output could be precise by saying little. This one is shorter than the "
                                      "reference that is nearest in length, so its score is cut."));
        step.arithmetic = arithmetic_of("exp(1 − {} ÷ {})", working.reference_length, length);
    } else {
        step.meaning = Message(phrase("The output is as long as the reference that is nearest in length, or longer, so "
                                      "its score is not cut."));
    }
    return step;
}

ScoreStep f_score_step(Message name, const ChrfWorking::Order& order) {
    return {
        .name = std::move(name),
        .meaning = Message(order.in_output > 0
                               ? phrase("The F-score, in which recall weighs more than precision: 5 × those in both "
                                        "÷ (4 × those in the reference + those in the output). Spaces are ignored.")
                               : phrase("A text is too short to have any, which this profile counts as 0.")),
        .arithmetic = order.in_output > 0
                          ? arithmetic_of("5 × {} ÷ (4 × {} + {})", order.in_both, order.in_reference, order.in_output)
                          : std::string(),
        .value = order.f_score};
}

/// One order of either level, with its place among the exhibits.
struct NamedOrder {
    Message name;
    ChrfWorking::Order counts;
    std::size_t exhibit = 0;
};

std::string mean_of(std::span<const NamedOrder> orders, double ChrfWorking::Order::* share) {
    std::vector<std::string> terms;
    terms.reserve(orders.size());
    for (const NamedOrder& order : orders) {
        terms.push_back(spell_figure(order.counts.*share));
    }
    return fmt::format("({}) ÷ {}", fmt::join(terms, " + "), terms.size());
}

void add_challenge_steps(WorkedScore& explanation, std::span<const NamedOrder> orders) {
    for (const NamedOrder& order : orders) {
        explanation.steps.push_back(f_score_step(order.name, order.counts));
        explanation.steps.back().exhibit = order.exhibit;
    }
    explanation.steps.push_back(last_step(explanation,
                                          phrase("The mean of the eight F-scores, against the best reference."),
                                          "100 × " + mean_of(orders, &ChrfWorking::Order::f_score)));
}

void add_sacrebleu_steps(WorkedScore& explanation, std::vector<NamedOrder> orders, const ChrfWorking& working) {
    std::erase_if(orders, [](const NamedOrder& order) { return order.counts.in_output == 0; });
    for (const auto& [name, counts, exhibit] : orders) {
        explanation.steps.push_back(
            {.name = Message(phrase("%1: precision"), name),
             .meaning = Message(phrase("The share of the output's that the reference has too.")),
             .arithmetic = arithmetic_of("{} ÷ {}", counts.in_both, counts.in_output),
             .value = counts.precision,
             .exhibit = exhibit});
        explanation.steps.push_back(
            {.name = Message(phrase("%1: recall"), name),
             .meaning = Message(phrase("The share of the reference's that the output has too.")),
             .arithmetic = arithmetic_of("{} ÷ {}", counts.in_both, counts.in_reference),
             .value = counts.recall,
             .exhibit = exhibit});
    }
    if (working.mean_recall == 0) {
        explanation.steps.push_back(last_step(explanation, phrase("Nothing matches."), {}));
        return;
    }
    const Message meaning(phrase("The mean over the lengths that both texts are long enough for."));
    explanation.steps.push_back({.name = Message(phrase("Mean precision")),
                                 .meaning = meaning,
                                 .arithmetic = mean_of(orders, &ChrfWorking::Order::precision),
                                 .value = working.mean_precision});
    explanation.steps.push_back({.name = Message(phrase("Mean recall")),
                                 .meaning = meaning,
                                 .arithmetic = mean_of(orders, &ChrfWorking::Order::recall),
                                 .value = working.mean_recall});
    explanation.steps.push_back(last_step(
        explanation, phrase("The F-score of the means, in which recall weighs more, against the best reference."),
        arithmetic_of("100 × 5 × {0} × {1} ÷ (4 × {0} + {1})", working.mean_precision, working.mean_recall)));
}

} // namespace

WorkedScore explain_bleu(const BleuWorking& working) {
    WorkedScore explanation = begin_explanation(MetricKind::bleu, working.outcome);
    if (working.mean_precision == 0) {
        explanation.exhibits.push_back(bleu_exhibit(working, 1));
        explanation.steps.push_back(last_step(explanation, phrase("Nothing matches."), {}));
        return explanation;
    }
    std::vector<std::string> factors;
    for (std::size_t order = 1; order <= working.orders.size(); ++order) {
        explanation.exhibits.push_back(bleu_exhibit(working, order));
        explanation.steps.push_back(precision_step(working.orders[order - 1], order));
        factors.push_back(spell_figure(explanation.steps.back().value));
    }
    explanation.steps.push_back(
        {.name = Message(phrase("Mean precision")),
         .meaning = Message(phrase("The geometric mean of the precisions, which one low precision pulls far down.")),
         .arithmetic = fmt::format("({}) ^ (1 ÷ {})", fmt::join(factors, " × "), factors.size()),
         .value = working.mean_precision});
    explanation.steps.push_back(brevity_step(working));
    explanation.steps.push_back(
        last_step(explanation,
                  phrase("A test set's BLEU comes from the summed counts of its texts, so it is not the mean of their "
                         "scores."),
                  arithmetic_of("100 × {} × {}", working.mean_precision, working.brevity_penalty)));
    return explanation;
}

WorkedScore explain_chrf(const ChrfWorking& working, Profile profile) {
    WorkedScore explanation = begin_explanation(MetricKind::chrf, working.outcome);
    std::vector<NamedOrder> orders;
    const auto add_level = [&](const ChrfWorking::Level& level, const NgramUnit& unit) {
        for (std::size_t order = 1; order <= level.orders.size(); ++order) {
            orders.push_back(
                {.name = unit.name_of(order), .counts = level.orders[order - 1], .exhibit = orders.size()});
            explanation.exhibits.push_back(
                {marked_ngrams(output_title(), level.output, order, unit),
                 marked_ngrams(reference_title(working.closest), level.reference, order, unit)});
        }
    };
    add_level(working.words, word_unit);
    add_level(working.characters, character_unit);
    if (profile == Profile::sacrebleu) {
        add_sacrebleu_steps(explanation, std::move(orders), working);
    } else {
        add_challenge_steps(explanation, orders);
    }
    return explanation;
}

} // namespace verbena
