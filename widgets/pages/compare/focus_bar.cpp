#include "pages/compare/focus_bar.h"

#include "comparing/state/figure.h"
#include "comparing/state/score_display.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>

namespace verbena {
namespace {

QComboBox* system_chooser(const QString& id, const QString& name) {
    auto* chooser = named(new QComboBox, id, name);
    chooser->setToolTip(name);
    chooser->setMaxVisibleItems(20);
    chooser->setMinimumContentsLength(15);
    // In large type, a name is cut before the page scrolls.
    chooser->setMinimumWidth(120);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return chooser;
}

void list_systems(QComboBox& chooser, std::span<const Contender> contenders, const std::string& chosen) {
    chooser.clear();
    for (const Contender& contender : contenders) {
        chooser.addItem(system_icon(contender.color), to_qt(contender.name()));
    }
    chooser.setCurrentIndex(chooser.findText(to_qt(chosen)));
    chooser.view()->setMinimumWidth(chooser.view()->sizeHintForColumn(0) + 24);
    chooser.setEnabled(contenders.size() > 1);
}

Figure overall_difference(const Matchup& matchup) {
    return difference_figure(matchup, *matchup.ranking, FocusBar::tr("All scored entries"));
}

} // namespace

FocusBar::FocusBar(Standings& standings, QWidget& page)
    : standings_(&standings),
      system_(system_chooser("examined", tr("The system to examine"))),
      baseline_(system_chooser("baseline", tr("The baseline, which all other systems are tested against"))),
      metric_(named(new QComboBox, "metric", tr("Metric"))),
      swap_(add_action(page, {.id = "compare.swap",
                              .text = tr("Swap the system and the baseline"),
                              .icon = "swap",
                              .menu = MenuId::view})),
      verdict_(named(new QToolButton, "verdict", tr("How the system does against the baseline"))) {
    metric_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    verdict_->setCursor(Qt::PointingHandCursor);
    verdict_->setMinimumWidth(80);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(system_);
    row->addWidget(plain_label(tr("against the baseline"), TextRole::muted));
    row->addWidget(baseline_);
    row->addWidget(tool_button(swap_));
    row->addWidget(plain_label(tr("by"), TextRole::muted));
    row->addWidget(metric_);
    row->addSpacing(6);
    row->addWidget(verdict_);
    row->addStretch();

    connect(system_, &QComboBox::textActivated, this,
            [this](const QString& name) { standings_->examine(name.toStdString()); });
    connect(baseline_, &QComboBox::textActivated, this,
            [this](const QString& name) { standings_->use_as_baseline(name.toStdString()); });
    connect(metric_, &QComboBox::activated, this,
            [this] { standings_->judge_by(static_cast<MetricKind>(metric_->currentData().toInt())); });
    connect(swap_, &QAction::triggered, this,
            [this] { standings_->examine(std::string(standings_->focus().baseline)); });
    connect(verdict_, &QToolButton::clicked, this,
            [this] { Q_EMIT entries_requested(overall_difference(*standings_->matchup()).visit()); });
    connect(standings_, &Standings::contenders_changed, this, &FocusBar::show_focus);
    connect(standings_, &Standings::focus_changed, this, &FocusBar::show_focus);
    connect(&standings_->scorer(), &Scorer::board_changed, this, &FocusBar::show_focus);
    connect(standings_, &Standings::matchup_changed, this, &FocusBar::show_verdict);
    on_theme_change(this, [this] { show_focus(); });
    show_focus();
    show_verdict();
}

void FocusBar::show_focus() {
    const Focus& focus = standings_->focus();
    list_systems(*system_, standings_->shown(), focus.system);
    list_systems(*baseline_, standings_->shown(), focus.baseline);
    swap_->setEnabled(!focus.baseline.empty());

    const std::vector<MetricKind> scored = standings_->scorer().board()->metrics();
    metric_->clear();
    for (const MetricKind metric : scored.empty() ? standings_->document().scoring().rules.metrics : scored) {
        metric_->addItem(metric_text(metric), static_cast<int>(metric));
        metric_->setItemData(metric_->count() - 1, metric_tooltip(metric), Qt::ToolTipRole);
    }
    metric_->setCurrentIndex(metric_->findData(static_cast<int>(focus.metric)));
    metric_->setToolTip(metric_tooltip(focus.metric));
}

void FocusBar::show_verdict() {
    const std::optional<Matchup>& matchup = standings_->matchup();
    verdict_->setVisible(matchup && matchup->baseline);
    if (!matchup || !matchup->baseline) {
        return;
    }
    const Figure figure = overall_difference(*matchup);
    const double p = matchup->ranking->contrast(matchup->system, *matchup->baseline, matchup->metric).p;
    verdict_->setText(
        tr("%1 %2: %3 (%4)")
            .arg(verdict_mark(*figure.verdict), figure.text, verdict_text(*figure.verdict), to_qt(spell_p(p)))
            .trimmed());
    verdict_->setToolTip(figure_data(figure, Qt::ToolTipRole).toString());
    verdict_->setAccessibleDescription(verdict_->text());
}

} // namespace verbena
