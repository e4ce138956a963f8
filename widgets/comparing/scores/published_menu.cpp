#include "comparing/scores/published_menu.h"

#include "analysis/published.h"
#include "comparing/state/score_display.h"
#include "controls/wording.h"
#include "document/qt_text.h"

namespace verbena {
namespace {

std::vector<PublishedResult> results_in(std::string_view language, MetricKind metric) {
    std::vector<PublishedResult> results = published_results(language);
    std::erase_if(results, [metric](const PublishedResult& result) { return result.metric != metric; });
    return results;
}

std::optional<Message> objection_to(const PublishedResult& result, const Matchup& matchup) {
    return why_not_comparable(result, matchup.ranking->segments().size(), matchup.board().request.profile);
}

} // namespace

PublishedMenu::PublishedMenu(Standings& standings, QWidget* parent) : QMenu(parent), standings_(&standings) {
    setObjectName("published_menu");
    setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, this, &PublishedMenu::list_results);
}

void PublishedMenu::list_results() {
    clear();
    Document& document = standings_->document();
    const MetricKind metric = standings_->focus().metric;
    for (const PublishedResult& result : results_in(document.language(), metric)) {
        const QString system = to_qt(result.system);
        QStringList facts{to_qt(result.source), to_qt(result.caveat)};
        if (const auto objection =
                standings_->matchup() ? objection_to(result, *standings_->matchup()) : std::nullopt) {
            facts.append(to_qt(*objection));
        }
        facts.removeAll(QString());
        QAction* action = addAction(system + u'\t' + score_text(result.score));
        action->setToolTip(plain_tooltip(facts.join(u'\n')));
        action->setCheckable(true);
        action->setChecked(document.scoring().published.contains(system));
        connect(action, &QAction::triggered, this, [&document, system] {
            ScoringChoices scoring = document.scoring();
            if (scoring.published.removeAll(system) == 0) {
                scoring.published.append(system);
            }
            document.set_scoring(scoring);
        });
    }
    if (isEmpty()) {
        addAction(tr("No published %1 in %2").arg(metric_text(metric), language_text(document.language())))
            ->setEnabled(false);
    }
}

std::vector<ReferenceLine> published_lines(const Matchup& matchup, const QStringList& chosen) {
    std::vector<ReferenceLine> lines;
    for (const PublishedResult& result : results_in(matchup.board().request.language, matchup.metric)) {
        if (chosen.contains(to_qt(result.system))) {
            const QString pattern = objection_to(result, matchup) ? PublishedMenu::tr("%1: %2, not comparable")
                                                                  : PublishedMenu::tr("%1: %2, as published");
            lines.push_back(
                {.name = pattern.arg(to_qt(result.system), score_text(result.score)), .value = result.score});
        }
    }
    return lines;
}

} // namespace verbena
