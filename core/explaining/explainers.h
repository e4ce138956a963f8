// Puts each metric's working into words. Nothing is counted or computed here: every value is the metric's own.
#pragma once

#include "explaining/explanation.h"
#include "metrics/working.h"

#include <fmt/core.h>

namespace verbena {

WorkedScore explain_bleu(const BleuWorking& working);
WorkedScore explain_chrf(const ChrfWorking& working, Profile profile);
WorkedScore explain_ter(const TerWorking& working, Profile profile);
WorkedScore explain_meteor(const MeteorWorking& working);

/// An explanation without steps yet.
inline WorkedScore begin_explanation(MetricKind metric, const MetricOutcome& outcome) {
    WorkedScore explanation{.metric = metric, .score = outcome.score, .signature = outcome.signature};
    if (outcome.remark) {
        explanation.remarks.push_back(*outcome.remark);
    }
    return explanation;
}

/// `pattern` with a figure for each `{}`.
std::string arithmetic_of(std::string_view pattern, auto... figures) {
    return fmt::format(fmt::runtime(pattern), spell_figure(static_cast<double>(figures))...);
}

/// The step that ends an explanation. It shows the first exhibit.
inline ScoreStep last_step(const WorkedScore& explanation, Phrase meaning, std::string arithmetic) {
    return {.name = Message(phrase("%1 score"), title_of(explanation.metric)),
            .meaning = Message(meaning),
            .arithmetic = std::move(arithmetic),
            .value = explanation.score};
}

inline Message output_title() {
    return Message(phrase("Output"));
}
inline Message reference_title(std::size_t position) {
    return Message(phrase("Reference %1"), position + 1);
}

} // namespace verbena
