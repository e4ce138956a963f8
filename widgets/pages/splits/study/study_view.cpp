#include "pages/splits/study/study_view.h"

#include "actions/splitting/split_tables.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/table_export.h"
#include "corpus/selection.h"
#include "pages/splits/study/study_charts.h"
#include "pages/splits/study/study_controls.h"

#include <QBoxLayout>

namespace verbena {

StudyView::StudyView(Document& document)
    : BackgroundView(document.tasks()),
      document_(&document),
      runner_(new StudyRunner(document, this)),
      start_(
          add_action(*this, {.id = "splits.study", .text = tr("Generate and score every split"), .icon = "generate"})),
      export_(add_action(*this, {.id = "splits.export_tables",
                                 .text = tr("Export the splits' tables…"),
                                 .icon = "export",
                                 .menu = MenuId::file})),
      controls_(new StudyControls(document)),
      charts_(new StudyCharts(start_)),
      table_(named(new FigureTable, "study_table", tr("The parts and scores of each split"))),
      note_(named(new ElidedLabel({}, TextRole::muted), "study_note", tr("About the figures"))),
      again_(tool_button(start_)) {
    lay_out();
    addActions(charts_->actions());
    table_->addAction(export_);
    export_->setEnabled(false);
    controls_->list_subsets();

    connect(start_, &QAction::triggered, this, [this] { runner_->start(topic()); });
    connect(export_, &QAction::triggered, this, [this] { ask_to_export(tables_, "splits.xlsx", *document_, *this); });
    connect(table_, &FigureTable::entries_requested, this, &StudyView::open);
    connect(charts_, &StudyCharts::entries_requested, this, &StudyView::open);
    connect(controls_, &StudyControls::changed, this, &StudyView::outdate);
    connect(runner_, &StudyRunner::progressed, charts_, &StudyCharts::show_excuse);
    connect(runner_, &StudyRunner::changed, this, &StudyView::follow_runner);
    connect(this, &StudyView::failed, charts_, &StudyCharts::show_excuse);
    for (const auto signal : {&Document::split_changed, &Document::language_changed, &Document::prompt_changed,
                              &Document::scoring_changed}) {
        connect(&document, signal, this, &StudyView::outdate);
    }
    connect(&document, &Document::changed, this, &StudyView::outdate);
}

void StudyView::lay_out() {
    again_->setObjectName("splits.study.again");
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(controls_, 1);
    tools->addWidget(again_);
    tools->addWidget(tool_button(export_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(
        split_panes("splits_study", Qt::Vertical, {{.widget = charts_, .share = 54}, {.widget = table_, .share = 46}}),
        1);
    column->addWidget(note_);
}

void StudyView::set_model(const std::string& model) {
    model_ = model;
    follow_runner();
}

void StudyView::follow_runner() {
    start_->setEnabled(!model_.empty() && !runner_->is_running());
    outdate();
}

StudyTopic StudyView::topic() const {
    return {.model = model_,
            .subset = controls_->subset(),
            .language = document_->language(),
            .prompt_name = document_->prompt_name()};
}

void StudyView::compute() {
    controls_->list_subsets();
    const std::shared_ptr<const SplitStudy> study = runner_->is_running() ? nullptr : runner_->study_of(topic());
    controls_->follow_study(study.get());
    again_->setVisible(study != nullptr);
    if (study != nullptr) {
        weigh(study);
    } else {
        count();
    }
}

void StudyView::count() {
    charts_->show_excuse(runner_->is_running()
                             ? tr("Trying the splits…")
                             : tr("Does splitting help this model? It can write these entries under every split, and "
                                  "be scored on each. A part that several splits share is generated once."));
    note_->setText(tr("Click a number to see its entries."));
    set_text_role(*note_, TextRole::muted);
    const auto work = [corpus = document_->shared_corpus(), subset = controls_->subset(),
                       limits = limits_to_study(*document_)](const Monitor& monitor) {
        const Corpus entries = subset ? entries_in(*corpus, *subset) : *corpus;
        const std::vector<SplitCount> counts = count_splits(entries, splits_to_study(entries, limits), monitor);
        return Shown{.figures = count_figures(counts, entries), .tables = {split_count_table(counts, entries.size())}};
    };
    work_out(work, [this](Shown shown) { present(std::move(shown)); });
}

void StudyView::weigh(const std::shared_ptr<const SplitStudy>& study) {
    const bool is_behind = runner_->is_behind();
    note_->setText(
        is_behind
            ? tr("Some entries have been edited since these texts were written. Generate again to follow them.")
            : tr("▲ ▼ significantly better or worse than whole entries. ± gives the 95% interval. The best is bold. "
                 "Click a number to see its entries."));
    set_text_role(*note_, is_behind ? TextRole::warning : TextRole::muted);
    const auto work = [study, changer = controls_->changer(), metrics = controls_->metrics(), axis = controls_->axis(),
                       chosen = document_->split(),
                       resampling = document_->scoring().resampling](const Monitor& monitor) {
        const SplitFindings findings = weigh_splits(*study, changer, resampling, monitor);
        Shown shown{.figures = study_figures(*study, findings, metrics),
                    .tables = split_study_tables(*study, findings, chosen.max_triples)};
        for (const MetricKind metric : metrics) {
            shown.charts.push_back(study_chart(*study, findings, axis, metric, chosen));
        }
        return shown;
    };
    work_out(work, [this](Shown shown) { present(std::move(shown)); });
}

void StudyView::present(Shown shown) {
    table_->set_figures(std::move(shown.figures));
    tables_ = std::move(shown.tables);
    export_->setEnabled(true);
    if (!shown.charts.empty()) {
        charts_->show_charts(std::move(shown.charts));
    }
}

void StudyView::open(const Visit& visit) {
    document_->set_filter({.filters = {.ids = visit.entries}});
    Q_EMIT entries_opened();
}

} // namespace verbena
