#include "learning/probing/probe_figures.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "learning/sandbox/inside_wording.h"

namespace verbena {
namespace {

constexpr std::array outcomes_in_columns{ProbeOutcome::follows, ProbeOutcome::clings, ProbeOutcome::loses,
                                         ProbeOutcome::untested};
/// After the model, the probe and the share.
constexpr std::size_t first_outcome_column = 3;

/// Each model's total, and then each of its kinds.
std::vector<ProbePick> picks_of_rows(std::span<const ProbeSurvey> surveys) {
    std::vector<ProbePick> picks;
    for (std::size_t survey = 0; survey < surveys.size(); ++survey) {
        picks.push_back({.survey = survey});
        for (const ProbeKind kind : surveys[survey].kinds) {
            picks.push_back({.survey = survey, .kind = kind});
        }
    }
    return picks;
}

QString kind_text(std::optional<ProbeKind> kind) {
    return kind ? to_qt(title_of(*kind)) : QObject::tr("All probes");
}

QString followed_text(const ProbeTally& tally) {
    const std::optional<double> share = tally.share_followed();
    return share ? chance_text(*share) : QStringLiteral("–");
}

QString followed_tooltip(const ProbeTally& tally) {
    return QObject::tr("The text followed %1 of the %2 probes that tested something.")
        .arg(count_text(tally.follows), count_text(tally.tested()));
}

QString outcome_meaning(ProbeOutcome outcome) {
    return QStringList{
        QObject::tr("The new text says what the new triples say."),
        QObject::tr("The new text still says the old name, number or fact."),
        QObject::tr("The new text says neither the old nor the new, or lacks a fact that was only moved."),
        QObject::tr("The first text did not say the fact either, so the probe shows nothing.")}
        .at(static_cast<int>(outcome));
}

} // namespace

std::vector<ProbedEntry> picked_probes(std::span<const ProbeSurvey> surveys, const ProbePick& pick) {
    std::vector<ProbedEntry> picked;
    std::ranges::copy_if(surveys[pick.survey].probes, std::back_inserter(picked), [&pick](const ProbedEntry& probed) {
        return pick.kind.value_or(probed.result.probe.kind) == probed.result.probe.kind &&
               pick.outcome.value_or(probed.result.outcome) == probed.result.outcome;
    });
    return picked;
}

QString pick_title(std::span<const ProbeSurvey> surveys, const ProbePick& pick) {
    QStringList parts{to_qt(surveys[pick.survey].model), kind_text(pick.kind)};
    if (pick.outcome) {
        parts.append(to_qt(title_of(*pick.outcome)));
    }
    return parts.join(u" · ");
}

Figures probe_figures(std::span<const ProbeSurvey> surveys) {
    Figures figures{.columns = {{.title = QObject::tr("Model"), .is_numeric = false},
                                {.title = QObject::tr("Probe"), .is_numeric = false},
                                {.title = QObject::tr("Followed"),
                                 .tooltip = QObject::tr("The share of the tested probes that the text followed.")}}};
    for (const ProbeOutcome outcome : outcomes_in_columns) {
        figures.columns.push_back({.title = to_qt(title_of(outcome)), .tooltip = outcome_meaning(outcome)});
    }
    // The view opens a cell's probes itself, which are more than entries.
    const auto opens = [] { return Visit(); };
    for (const ProbePick& pick : picks_of_rows(surveys)) {
        const ProbeTally tally = tally_of(surveys[pick.survey], pick.kind);
        figures.rows.push_back({{.text = to_qt(surveys[pick.survey].model), .dot = pick.survey},
                                {.text = kind_text(pick.kind), .is_best = !pick.kind},
                                {.text = followed_text(tally),
                                 .value = tally.share_followed().value_or(0),
                                 .is_best = !pick.kind,
                                 .tooltip = followed_tooltip(tally),
                                 .visit = opens},
                                count_figure(tally.follows, opens),
                                count_figure(tally.clings, opens),
                                count_figure(tally.loses, opens),
                                count_figure(tally.untested, opens)});
    }
    return figures;
}

ProbePick pick_in_figures(std::span<const ProbeSurvey> surveys, std::size_t row, std::size_t column) {
    ProbePick pick = picks_of_rows(surveys).at(row);
    if (column >= first_outcome_column) {
        pick.outcome = outcomes_in_columns.at(column - first_outcome_column);
    }
    return pick;
}

Intervals probe_bars(std::span<const ProbeSurvey> surveys) {
    Intervals bars{.value_title = QObject::tr("Probes that the text followed, in percent"),
                   .lines = {{.name = QObject::tr("Always"), .value = 100}}};
    for (const ProbeSurvey& survey : surveys) {
        const ProbeTally tally = tally_of(survey);
        bars.rows.push_back({.name = to_qt(survey.model),
                             .reading = {.value = 100 * tally.share_followed().value_or(0)},
                             .color = bars.rows.size(),
                             .value_text = followed_text(tally),
                             .tooltip = followed_tooltip(tally)});
    }
    return bars;
}

} // namespace verbena
