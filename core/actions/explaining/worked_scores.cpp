#include "actions/explaining/worked_scores.h"

#include "actions/scoring/scored_texts.h"
#include "explaining/explainers.h"
#include "text/unicode.h"

namespace verbena {
namespace {

void check_length(const std::string& text, const Message& title) {
    if (to_code_points(text).size() > longest_explained_text) {
        throw Error(phrase("%1 is too long to explain; cut it to %2 characters."), title, longest_explained_text);
    }
}

void check_can_be_explained(const MetricExercise& exercise) {
    if (exercise.references.size() > most_explained_references) {
        throw Error(phrase("There are too many references to explain; keep at most %1."), most_explained_references);
    }
    check_length(exercise.output, output_title());
    for (std::size_t position = 0; position < exercise.references.size(); ++position) {
        check_length(exercise.references[position], reference_title(position));
    }
}

WorkedScore explain_by(MetricKind metric, const MetricExercise& exercise, const Monitor& monitor) {
    switch (metric) {
    case MetricKind::bleu:
        return explain_bleu(work_out_bleu(exercise));
    case MetricKind::chrf:
        return explain_chrf(work_out_chrf(exercise), exercise.profile);
    case MetricKind::ter:
        return explain_ter(work_out_ter(exercise, monitor), exercise.profile);
    case MetricKind::meteor:
        return explain_meteor(work_out_meteor(exercise));
    default:
        throw Error(phrase("Only BLEU, chrF++, TER and METEOR can be explained."));
    }
}

} // namespace

WorkedScores work_out_scores(const std::string& output, const std::vector<std::string>& references,
                             ScoreRequest settings, const Monitor& monitor) {
    if (std::ranges::all_of(references, is_blank)) {
        throw Error(phrase("There is no reference to score the output against; give one (--ref)."));
    }
    settings.systems = {{.texts = {output}}};
    settings.references = {references};
    const ScoredTexts texts = scored_texts_of(settings);
    const MetricExercise exercise{.output = texts.outputs.front().front(),
                                  .references = texts.references.front(),
                                  .language = settings.language,
                                  .profile = settings.profile,
                                  .meteor_data = settings.meteor_data};
    check_can_be_explained(exercise);

    WorkedScores scores;
    for (const MetricKind metric : settings.metrics) {
        monitor.throw_if_stopped();
        try {
            scores.explanations.push_back(explain_by(metric, exercise, monitor));
        } catch (const Error& error) {
            scores.unavailable.push_back({.kind = metric, .reason = error.message()});
        }
    }
    return scores;
}

} // namespace verbena
