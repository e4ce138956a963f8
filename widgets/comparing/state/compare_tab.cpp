#include "comparing/state/compare_tab.h"

#include "charts/plot.h"
#include "comparing/state/figure_table.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QStackedLayout>

#include <algorithm>

namespace verbena {

CompareTab::CompareTab(Standings& standings)
    : BackgroundView(standings.document().tasks()),
      standings_(&standings),
      layers_(new QStackedLayout(this)),
      excuse_(new EmptyState({}, {})) {
    layers_->addWidget(excuse_);
    connect(this, &CompareTab::failed, this, &CompareTab::show_excuse);
    connect(&standings.scorer(), &Scorer::progressed, this, [this] {
        if (!standings_->matchup()) {
            excuse_->set_sentence(why_no_scores(*standings_));
        }
    });
}

Plot* CompareTab::plot_in_view() const {
    QList<Plot*> plots = findChildren<Plot*>();
    plots.removeIf([this](const Plot* plot) { return !plot->isVisibleTo(this) || plot->mark_count() == 0; });
    const auto focused = std::ranges::find(plots, focusWidget());
    return focused != plots.end() ? *focused : plots.value(0);
}

void CompareTab::set_content(QLayout* content) {
    auto* widget = new QWidget;
    content->setContentsMargins({});
    widget->setLayout(content);
    layers_->addWidget(widget);
    layers_->setCurrentWidget(widget);
}

void CompareTab::show_content() {
    layers_->setCurrentIndex(1);
    Q_EMIT plots_changed();
}

void CompareTab::show_excuse(const QString& sentence) {
    excuse_->set_sentence(sentence);
    layers_->setCurrentWidget(excuse_);
    Q_EMIT plots_changed();
}

const Matchup* CompareTab::matchup_or_excuse() {
    const std::optional<Matchup>& matchup = standings_->matchup();
    if (!matchup) {
        show_excuse(why_no_scores(*standings_));
    }
    return matchup ? &*matchup : nullptr;
}

FigureTable* CompareTab::adopt(FigureTable* figures, const QString& id, const QString& name) const {
    connect(figures, &FigureTable::entries_requested, this, &CompareTab::entries_requested);
    return named(figures, id, name);
}

QString why_no_scores(const Standings& standings) {
    const Scorer& scorer = standings.scorer();
    const Scoreboard& board = *scorer.board();
    if (scorer.is_busy()) {
        const bool tells_more = scorer.is_scoring() && !scorer.progress().activity.empty();
        return tells_more ? progress_text(scorer.progress()) : CompareTab::tr("Scoring…");
    }
    if (!scorer.failure().isEmpty()) {
        return scorer.failure();
    }
    if (standings.shown().empty()) {
        return CompareTab::tr("Every system is hidden. Tick one to score it.");
    }
    if (board.shared_entries() == 0) {
        return CompareTab::tr("These systems have no entry in common. Untick some to score the others.");
    }
    if (board.scored.empty()) {
        return CompareTab::tr("These entries have no references in %1, so there is nothing to score against.")
            .arg(language_text(standings.document().language()));
    }
    if (board.metrics().empty() && !board.unavailable.empty()) {
        return to_qt(board.unavailable.front().reason);
    }
    return CompareTab::tr("No scored entry passes the filter.");
}

SplitSettings split_to_group_by(const Document& document) {
    const SplitStrategy strategy = document.split().strategy;
    const bool has_fixed_parts = strategy != SplitStrategy::whole && strategy != SplitStrategy::automatic;
    return has_fixed_parts ? document.split() : SplitSettings{.strategy = SplitStrategy::subject};
}

} // namespace verbena
