#include "explaining_scores/working_view.h"

#include "comparing/state/score_display.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "explaining_scores/exhibit_view.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QHeaderView>
#include <QLocale>
#include <QPushButton>

namespace verbena {
namespace {

QString local_figures(const std::string& arithmetic) {
    return to_qt(arithmetic).replace(u'.', QLocale().decimalPoint());
}

QList<QStringList> rows_of(const WorkedScore& explanation) {
    QList<QStringList> rows;
    for (const ScoreStep& step : explanation.steps) {
        const bool is_last = &step == &explanation.steps.back();
        rows.append({to_qt(step.name), local_figures(step.arithmetic),
                     is_last ? score_text(step.value) : local_figures(spell_figure(step.value))});
    }
    return rows;
}

const WorkedScore* explanation_in(const WorkedScores& scores, MetricKind metric) {
    const auto found = std::ranges::find(scores.explanations, metric, &WorkedScore::metric);
    return found != scores.explanations.end() ? &*found : nullptr;
}

} // namespace

WorkingView::WorkingView()
    : metrics_(new QButtonGroup(this)),
      steps_(named(new TextTable({{.title = tr("Step")},
                                  {.title = tr("Arithmetic")},
                                  {.title = tr("Result"), .width = 9, .side = Qt::AlignRight, .is_bold = true}}),
                   "explain.steps", tr("Steps from counts to the score"))),
      exhibit_(named(new ExhibitView, "explain.exhibit", tr("What the step counts"))),
      remarks_(named(plain_paragraph({}, TextRole::warning), "explain.remarks", tr("Remarks"))) {
    auto* row = new QHBoxLayout;
    for (const MetricKind metric : default_metrics) {
        auto* button = new QPushButton;
        button->setObjectName("explain." + to_qt(name_of(metric)).remove(u'+'));
        button->setCheckable(true);
        button->setChecked(metric == MetricKind::bleu);
        button->setToolTip(metric_tooltip(metric));
        button->setStyleSheet("font-weight: 600; padding: 8px");
        metrics_->addButton(button, static_cast<int>(metric));
        row->addWidget(button, 1);
    }
    steps_->setWordWrap(true);
    steps_->setSelectionMode(QAbstractItemView::SingleSelection);
    steps_->verticalHeader()->setMinimumSectionSize(steps_->verticalHeader()->defaultSectionSize());
    connect(steps_->horizontalHeader(), &QHeaderView::sectionResized, steps_, &QTableView::resizeRowsToContents);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(split_panes("explain.working", Qt::Horizontal,
                                  {{.widget = steps_, .share = 50}, {.widget = exhibit_, .share = 50}}),
                      1);
    column->addWidget(remarks_);

    connect(metrics_, &QButtonGroup::idToggled, this, [this] { show_steps(0); });
    connect(steps_, &TextTable::row_chosen, this, &WorkingView::show_step);
    show_scores({});
}

void WorkingView::show_scores(WorkedScores scores) {
    scores_ = std::move(scores);
    for (const MetricKind metric : default_metrics) {
        const WorkedScore* explanation = explanation_in(scores_, metric);
        const QString score = explanation != nullptr ? score_text(explanation->score) : QStringLiteral("–");
        metrics_->button(static_cast<int>(metric))->setText(metric_text(metric) + "   " + score);
    }
    show_steps(steps_->current_row().value_or(0));
}

void WorkingView::show_failure(const QString& reason) {
    show_scores({});
    exhibit_->show_exhibit(reason, {});
}

const WorkedScore* WorkingView::chosen() const {
    return explanation_in(scores_, static_cast<MetricKind>(metrics_->checkedId()));
}

void WorkingView::show_steps(std::size_t step) {
    const WorkedScore* explanation = chosen();
    steps_->set_rows(explanation != nullptr ? rows_of(*explanation) : QList<QStringList>());
    QStringList remarks;
    if (explanation != nullptr) {
        std::ranges::transform(explanation->remarks, std::back_inserter(remarks),
                               [](const Message& remark) { return to_qt(remark); });
        steps_->resizeRowsToContents();
        steps_->selectRow(static_cast<int>(std::min(step, explanation->steps.size() - 1)));
    } else {
        const auto failure = std::ranges::find(scores_.unavailable, static_cast<MetricKind>(metrics_->checkedId()),
                                               &UnavailableMetric::kind);
        exhibit_->show_exhibit(failure != scores_.unavailable.end() ? to_qt(failure->reason) : QString(), {});
    }
    remarks_->setText(remarks.join(u'\n'));
    remarks_->setVisible(!remarks.isEmpty());
}

void WorkingView::show_step(std::size_t step) {
    if (const WorkedScore* explanation = chosen(); explanation != nullptr) {
        const ScoreStep& shown = explanation->steps.at(step);
        exhibit_->show_exhibit(to_qt(shown.meaning), explanation->exhibits.at(shown.exhibit));
    }
}

} // namespace verbena
