#include "pages/train/trial_results_view.h"

#include "actions/recipes/experiment_results.h"
#include "actions/trial/trial.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/table_export.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/window_catalogue.h"
#include "pages/train/result_tables.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace verbena {

TrialResultsView::TrialResultsView(Document& document, QWidget& page)
    : QStackedWidget(&page),
      document_(&document),
      compare_(
          add_action(page, {.id = "train.compare_trial", .text = tr("Compare the trial's texts"), .icon = "compare"})),
      export_(add_action(page, {.id = "train.export_trial",
                                .text = tr("Export the trial's table…"),
                                .icon = "export",
                                .menu = MenuId::file})),
      sentence_(plain_paragraph({}, TextRole::section)),
      effects_(named(new TextTable({}), "trial_effects", tr("The effect of the corrections"))),
      notes_(plain_paragraph({}, TextRole::muted)),
      trainings_(named(new TextTable({{.title = tr("Side"), .width = 22},
                                      {.title = tr("Seed"), .width = 7},
                                      {.title = tr("State"), .width = 10},
                                      {.title = tr("Scores")}}),
                       "trial_trainings", tr("Trainings"))) {
    sentence_->setObjectName("trial_verdict");
    sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    effects_->horizontalHeader()->setToolTip(
        plain_tooltip(tr("p says how often chance alone would give such a difference: by the choice of test entries, "
                         "and by the seeds. The margin is that of a 95% interval over the entries.")));
    auto* heading = new QHBoxLayout;
    heading->addWidget(sentence_, 1);
    heading->addWidget(tool_button(compare_));
    heading->addWidget(tool_button(export_));
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(effects_, 2);
    column->addWidget(notes_);
    column->addWidget(titled_section(trainings_->accessibleName(), trainings_), 4);
    addWidget(new EmptyState("train", tr("Did your corrections help? The same model is trained with and without them, "
                                         "a few times each, and judged on texts that it has not seen.")));
    addWidget(content);

    connect(effects_, &TextTable::row_opened, compare_, &QAction::trigger);
    connect(compare_, &QAction::triggered, this, [this] {
        document_->refresh();
        document_->set_language(verdict_->language);
        Q_EMIT document_->page_requested(PageId::compare);
    });
    connect(export_, &QAction::triggered, this,
            [this] { ask_to_export(verdict_table(*verdict_), "corrections.xlsx", *document_, *this); });
    show_verdict();
}

void TrialResultsView::reload() {
    const fs::path folder = trial_folder(document_->project().folder());
    try {
        verdict_ = read_verdict(folder);
        show_verdict();
        show_trainings(folder);
    } catch (const Error& error) {
        document_->announce_error(to_qt(error.message()));
    }
}

void TrialResultsView::show_verdict() {
    sentence_->setText(verdict_ ? to_qt(verdict_in_words(*verdict_))
                                : tr("The verdict comes once every training is done."));
    compare_->setEnabled(verdict_.has_value());
    export_->setEnabled(verdict_.has_value());
    effects_->setVisible(verdict_.has_value());
    show_report_table(verdict_ ? verdict_table(*verdict_, window_catalogue()) : ReportTable(), 14, *effects_, *notes_);
}

void TrialResultsView::show_trainings(const fs::path& folder) {
    QList<QStringList> rows;
    for (const ExperimentCell& cell : read_results(folder)) {
        QStringList scores;
        for (const CellScore& score : cell.scores) {
            scores.append(metric_text(score.metric) + u' ' + QLocale().toString(score.score, 'f', 2));
        }
        rows.append({to_qt(cell.variant), QString::number(cell.recipe.training.seed), cell_state_text(cell.state),
                     cell.state == CellState::failed ? to_qt(cell.failure) : scores.join(", ")});
    }
    setCurrentIndex(rows.isEmpty() ? 0 : 1);
    if (std::exchange(shown_trainings_, rows) != rows) {
        trainings_->set_rows(rows);
    }
}

} // namespace verbena
