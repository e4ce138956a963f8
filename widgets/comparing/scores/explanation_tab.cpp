#include "comparing/scores/explanation_tab.h"

#include "comparing/state/score_display.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/bulk.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QTextEdit>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

/// The entries whose own score the variant changes; all, if it changes only how they are added up.
Visit changed_entries(const Matchup& matchup, const Scoreboard& variant, std::size_t system, const QString& title) {
    const auto score_in = [&](const Scoreboard& board, std::size_t segment) {
        return board.systems.at(system).find(matchup.metric)->of_segment(segment).value_or(0);
    };
    const std::vector<std::size_t>& all = matchup.ranking->segments();
    std::vector<std::size_t> changed;
    std::ranges::copy_if(all, std::back_inserter(changed), [&](std::size_t segment) {
        return std::abs(score_in(variant, segment) - score_in(matchup.board(), segment)) > 1e-9;
    });
    return changed.empty() ? matchup.visit(title, all, system)
                           : matchup.visit(ExplanationTab::tr("%1: what changes").arg(title), changed, system);
}

Figures variant_figures(const Matchup& matchup, const ScoreExplanation& explanation) {
    Figures figures{.columns = {{.title = ExplanationTab::tr("%1 of the system").arg(metric_text(matchup.metric)),
                                 .is_numeric = false}}};
    for (const ScoringVariant& variant : explanation.variants) {
        figures.columns.push_back({.title = to_qt(variant.title), .lowest_first = lower_is_better(matchup.metric)});
    }
    for (const std::size_t system : matchup.ranking->order(matchup.metric)) {
        std::vector<Figure>& row = figures.rows.emplace_back(1, system_figure(matchup, system));
        for (const ScoringVariant& variant : explanation.variants) {
            const QString title = to_qt(variant.title);
            Figure& figure = row.emplace_back(score_figure(matchup, variant.ranking, system, matchup.metric, title));
            figure.visit = [matchup, board = variant.ranking.shared_board(), system, title] {
                return changed_entries(matchup, *board, system, title);
            };
        }
    }
    return figures;
}

} // namespace

ExplanationTab::ExplanationTab(Standings& standings)
    : CompareTab(standings),
      variants_(adopt(new FigureTable, "variants", tr("Scores under each set of rules"))),
      findings_(named(new QTextEdit, "findings", tr("What follows from them"))) {
    variants_->let_column_grow(0);
    findings_->setReadOnly(true);
    findings_->document()->setDocumentMargin(10);
    auto* column = new QVBoxLayout;
    column->addWidget(split_panes(
        "explanation_splitter", Qt::Vertical,
        {{.widget = titled_section(tr("The same outputs, scored in each of the usual ways"), variants_), .share = 1},
         {.widget = titled_section(findings_->accessibleName(), findings_), .share = 1}}));
    set_content(column);
    connect(&standings, &Standings::matchup_changed, this, &ExplanationTab::outdate);
    connect(this, &ExplanationTab::progressed, this,
            [this](const Progress& progress) { show_excuse(progress_text(progress)); });
}

void ExplanationTab::compute() {
    const Matchup* matchup = matchup_or_excuse();
    if (matchup == nullptr) {
        return;
    }
    if (is_bertscore(matchup->metric)) {
        show_excuse(tr("BERTScore is too slow to be worked out in several ways. Choose another metric above."));
        return;
    }
    if (matchup->metric == MetricKind::coverage) {
        show_excuse(tr("Coverage is worked out in only one way. Choose another metric above."));
        return;
    }
    const auto known = matchup->ranking == explained_ ? explanation_ : nullptr;
    if (known == nullptr) {
        show_excuse(tr("Scoring the outputs in each of the usual ways…"));
    }
    const auto work = [known, current = *matchup](const Monitor& monitor) {
        const auto explanation = known != nullptr ? known : share_lightly(explain_scores(*current.ranking, monitor));
        return std::pair(explanation, variant_figures(current, *explanation));
    };
    work_out(work, [this, ranking = matchup->ranking](auto result) {
        explanation_ = result.first;
        explained_ = ranking;
        show_explanation(std::move(result.second));
    });
}

void ExplanationTab::show_explanation(Figures figures) {
    variants_->set_figures(std::move(figures));
    findings_->clear();
    QTextCursor cursor = findings_->textCursor();
    QTextBlockFormat spaced;
    spaced.setBottomMargin(5);
    cursor.setBlockFormat(spaced);
    for (const Message& finding : explanation_->findings) {
        cursor.insertText((cursor.atStart() ? QString() : "\n") + to_qt(finding));
    }
    findings_->moveCursor(QTextCursor::Start);
    show_content();
}

} // namespace verbena
