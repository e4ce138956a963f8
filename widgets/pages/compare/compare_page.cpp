#include "pages/compare/compare_page.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/compare/outputs_tab.h"
#include "pages/compare/score_chart.h"
#include "pages/compare/score_display.h"
#include "pages/compare/score_table.h"
#include "pages/compare/system_actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QTabWidget>

namespace verbena {
namespace {

/// What the scores rest on, or why there are none.
QString summarise(const Standings& standings) {
    const Scoreboard& board = standings.board();
    const QString language = language_text(standings.document().language());
    if (standings.contenders().empty()) {
        return ComparePage::tr("See how close each system's texts come to the references.");
    }
    if (standings.is_scoring()) {
        return standings.progress().activity.empty() ? ComparePage::tr("Scoring…")
                                                     : progress_text(standings.progress());
    }
    if (!standings.failure().isEmpty()) {
        return standings.failure();
    }
    if (standings.shown().empty()) {
        return ComparePage::tr("Every system is hidden. Tick one to score it.");
    }
    if (board.shared_entries() == 0) {
        return ComparePage::tr("These systems have no entry in common. Untick some to score the others.");
    }
    if (board.segments.size() < board.shared_entries()) {
        return ComparePage::tr("%1 of %2 scored; the others have no reference in %3.")
            .arg(count_text(board.segments.size()), entries_text(board.shared_entries()), language);
    }
    return ComparePage::tr("%1 scored against the references in %2.")
        .arg(entries_text(board.segments.size()), language);
}

} // namespace

ComparePage::ComparePage(Document& document, QWidget* parent)
    : Page(parent),
      standings_(new Standings(document, this)),
      heading_(new PageHeading(tr("Compare"), {})),

      table_(named(new ScoreTable(*standings_), "scores", tr("Systems and their scores"))),
      system_actions_(new SystemActions(*standings_, *table_, *this)),
      export_chart_(add_action(
          *this,
          {.id = "compare.export_chart", .text = tr("Export the chart…"), .icon = "export", .menu = MenuId::file})),
      outputs_(new OutputsTab(*standings_)),
      tabs_(named(new QTabWidget, "compare_tabs", tr("Views of the scores"))),
      empty_state_(new EmptyState("compare", {}, system_actions_->generate_action())),
      stack_(new QStackedWidget) {
    heading_->add_control(make_profile_chooser());
    heading_->add_control(push_button(system_actions_->import_action()));
    heading_->add_control(push_button(system_actions_->generate_action()));

    tabs_->setCornerWidget(tool_button(export_chart_, Qt::ToolButtonTextBesideIcon));
    add_tab(make_scores_tab(), "scores", tr("Scores"));
    add_tab(make_breakdown_tab(Breakdown::category, "category", tr("Scores by category")), "categories",
            tr("By category"));
    add_tab(make_breakdown_tab(Breakdown::size, "size", tr("Scores by size")), "sizes", tr("By size"));
    add_tab(outputs_, "outputs", tr("Side by side"));
    empty_state_->setObjectName("no_systems");
    stack_->addWidget(empty_state_);
    stack_->addWidget(tabs_);

    QVBoxLayout* column = page_layout(*this);
    column->addWidget(heading_);

    column->addWidget(stack_, 1);

    connect(standings_, &Standings::contenders_changed, this, &ComparePage::show_state);
    connect(standings_, &Standings::scores_changed, this, &ComparePage::show_state);
    connect(standings_, &Standings::progressed, this, &ComparePage::show_state);
    connect(tabs_, &QTabWidget::currentChanged, this, &ComparePage::show_state);
    connect(table_, &ScoreTable::entries_requested, this, &ComparePage::show_entries);
    connect(export_chart_, &QAction::triggered, this, [this] { chart_in_view()->export_picture(); });
    show_state();
}

QComboBox* ComparePage::make_profile_chooser() {
    auto* chooser = named(new QComboBox, "profile", tr("Scoring rules"));
    chooser->addItem(tr("Score as WebNLG 2023"), static_cast<int>(Profile::webnlg_2023));
    chooser->addItem(tr("Score as sacreBLEU"), static_cast<int>(Profile::sacrebleu));
    chooser->setToolTip(plain_tooltip(tr("Scorers differ in how they cut texts into words and add up the results. "
                                         "Choose the one that the figures you want to compare with come from.")));
    Document& document = standings_->document();
    chooser->setCurrentIndex(chooser->findData(static_cast<int>(document.scoring().rules.profile)));
    connect(chooser, &QComboBox::activated, this, [&document, chooser] {
        document.set_scoring({.rules = {.profile = static_cast<Profile>(chooser->currentData().toInt())},
                              .hidden = document.scoring().hidden});
    });
    return chooser;
}

QWidget* ComparePage::make_scores_tab() {
    auto* tools = new QVBoxLayout;
    tools->setSpacing(2);
    for (QAction* action : table_->actions()) {
        // From a menu, these can be chosen while another tab is in front.
        connect(action, &QAction::triggered, this, [this] { tabs_->setCurrentIndex(0); });
        if (!action->icon().isNull()) {
            tools->addWidget(tool_button(action));
        }
    }
    tools->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(table_, 1, Qt::AlignTop);
    row->addLayout(tools);

    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(row);
    column->addWidget(make_chart(Breakdown::overall, "overall", tr("Overall scores")), 1);
    return tab;
}

QWidget* ComparePage::make_breakdown_tab(Breakdown breakdown, const QString& id, const QString& title) {
    ScoreChart* chart = make_chart(breakdown, id, title);
    QComboBox* metric = make_metric_chooser(id + "_metric");
    connect(metric, &QComboBox::currentIndexChanged, chart,
            [chart, metric] { chart->set_metric(chosen_metric(*metric)); });

    auto* row = new QHBoxLayout;
    row->addWidget(metric);
    row->addWidget(new ElidedLabel(tr("Click a bar to read its entries, worst first."), TextRole::muted), 1);
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(chart, 1);
    return tab;
}

ScoreChart* ComparePage::make_chart(Breakdown breakdown, const QString& id, const QString& title) {
    auto* chart = named(new ScoreChart(*standings_, breakdown), id + "_chart", title);
    connect(chart, &ScoreChart::entries_requested, this, &ComparePage::show_entries);
    connect(chart, &ScoreChart::export_failed, &standings_->document(), &Document::announce_error);
    return chart;
}

void ComparePage::add_tab(QWidget* content, const QString& id, const QString& title) {
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(content);
    tabs_->addTab(tab, title);

    const QAction* action = add_action(*this, {.id = "compare.show_" + id, .text = title, .menu = MenuId::view});
    connect(action, &QAction::triggered, this, [this, tab] { tabs_->setCurrentWidget(tab); });
}

bool ComparePage::is_ready() const {
    return !standings_->is_scoring();
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    standings_->set_watched(true);
}

void ComparePage::hideEvent(QHideEvent* /*event*/) {
    standings_->set_watched(false);
}

void ComparePage::show_state() {
    const bool is_empty = standings_->contenders().empty();
    stack_->setCurrentIndex(is_empty ? 0 : 1);
    heading_->set_explanation(summarise(*standings_));
    empty_state_->set_sentence(tr("There are no outputs in %1 to compare yet. Generate some with a model or with the "
                                  "rule-based baseline, or import files that have one text a line.")
                                   .arg(language_text(standings_->document().language())));
    export_chart_->setEnabled(!is_empty && chart_in_view() != nullptr);
}

void ComparePage::show_entries(const Filters& filter, const Ranking& ranking) {
    tabs_->setCurrentWidget(outputs_->parentWidget());
    outputs_->show_worst(filter, ranking);
}

ScoreChart* ComparePage::chart_in_view() const {
    return tabs_->currentWidget()->findChild<ScoreChart*>();
}

} // namespace verbena
