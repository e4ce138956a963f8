#include "pages/compare/compare_page.h"

#include "actions/corpora/line_files.h"
#include "comparing/annotating/errors_tab.h"
#include "comparing/exporting/export_actions.h"
#include "comparing/facts/facts_tab.h"
#include "comparing/groups/breakdown_tab.h"
#include "comparing/groups/plots_tab.h"
#include "comparing/ratings/ratings_tab.h"
#include "comparing/reading/reading_tab.h"
#include "comparing/scores/explanation_tab.h"
#include "comparing/scores/scores_tab.h"
#include "comparing/scores/scoring_dialog.h"
#include "comparing/wording/phrases_tab.h"
#include "comparing/wording/text_figures_tab.h"
#include "controls/buttons.h"
#include "controls/drops.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/checking.h"
#include "pages/compare/filter_button.h"
#include "pages/compare/focus_bar.h"
#include "pages/compare/system_actions.h"
#include "pages/compare/system_edits.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QStackedWidget>
#include <QTabWidget>

#include <algorithm>

namespace verbena {
namespace {

/// What the scores rest on, or why there are none.
QString summarise(const Standings& standings) {
    if (standings.contenders().empty()) {
        return ComparePage::tr("See how close each system's texts come to the references.");
    }
    if (!standings.matchup() || standings.scorer().is_scoring()) {
        return why_no_scores(standings);
    }
    const Scoreboard& board = standings.matchup()->board();
    const std::size_t ranked = standings.matchup()->ranking->segments().size();
    const QString language = language_text(board.request.language);
    const QString profile = profile_text(board.request.profile);
    if (!has_references(board.entries.at(board.scored.front()), board.request.language)) {
        return ComparePage::tr("%1 with no references in %2, so only coverage is scored.")
            .arg(entries_text(ranked), language);
    }
    if (ranked < board.scored.size()) {
        return ComparePage::tr("Filtered: %1 of %2 in %3, scored as %4.")
            .arg(count_text(ranked), entries_text(board.scored.size()), language, profile);
    }
    if (ranked < board.shared_entries()) {
        return ComparePage::tr("%1 of %2 scored as %3; the others have no reference in %4.")
            .arg(count_text(ranked), entries_text(board.shared_entries()), profile, language);
    }
    return ComparePage::tr("%1 in %2, scored as %3.").arg(entries_text(ranked), language, profile);
}

} // namespace

ComparePage::ComparePage(Document& document, QWidget* parent)
    : Page(parent),
      standings_(new Standings(document, this)),
      heading_(new PageHeading(tr("Compare"), {})),
      tabs_(named(new QTabWidget, "compare_tabs", tr("Views of the comparison"))),
      stack_(new QStackedWidget) {
    setAcceptDrops(true);
    add_tabs();
    add_heading_controls();
    auto* focus_bar = new FocusBar(*standings_, *this);
    tabs_->setCornerWidget(new FilterButton(document, *this));
    empty_state_ = new EmptyState("compare", {}, system_actions_->import_action());
    empty_state_->setObjectName("no_systems");

    auto* comparison = new QWidget;
    auto* views = new QVBoxLayout(comparison);
    views->setContentsMargins({});
    views->addWidget(focus_bar);
    views->addWidget(tabs_, 1);
    stack_->addWidget(empty_state_);
    stack_->addWidget(comparison);
    QVBoxLayout* column = page_layout(*this);
    column->addWidget(heading_);
    column->addWidget(stack_, 1);

    connect(standings_, &Standings::contenders_changed, this, &ComparePage::show_state);
    connect(standings_, &Standings::matchup_changed, this, &ComparePage::show_state);
    connect(&standings_->scorer(), &Scorer::progressed, this, &ComparePage::show_state);
    connect(focus_bar, &FocusBar::entries_requested, this, &ComparePage::open_entries);
    connect(tabs_, &QTabWidget::currentChanged, this, &ComparePage::follow_tab);
    connect(reading_, &ReadingTab::back_requested, this, [this] {
        reading_->end_visit();
        tabs_->setCurrentWidget(origin_);
    });
    show_state();
    follow_tab();
}

void ComparePage::add_tabs() {
    Standings& standings = *standings_;
    auto* scores = new ScoresTab(standings, *this);
    system_actions_ = new SystemActions(standings, *scores, *this);
    add_tab(scores, "scores", tr("Scores"), tr("Which system is best, and how sure that is"));
    add_tab(new BreakdownTab(standings), "breakdown", tr("Breakdown"),
            tr("On which kinds of entries it gains and loses"));
    add_tab(new PlotsTab(standings), "plots", tr("Plots"), tr("Score against triple count, and entry by entry"));
    add_tab(new FactsTab(standings, *this), "facts", tr("Facts"), tr("Which triples each system leaves out"));
    reading_ = new ReadingTab(standings, *this);
    QAction* read = add_tab(reading_, "outputs", tr("Side by side"),
                            tr("Read the texts, see which triples each says, and note and tag their errors"));
    add_tab(new PhrasesTab(standings), "phrases", tr("Phrases"),
            tr("The n-grams that one gets right and the other not"));
    add_tab(new TextFiguresTab(standings), "figures", tr("Text figures"), tr("Length, diversity and repetition"));
    auto* errors = new ErrorsTab(standings, *this, read);
    add_tab(errors, "errors", tr("Errors"), tr("Your tags, stars and notes"));
    add_tab(new RatingsTab(standings, *this), "ratings", tr("Ratings"),
            tr("What people made of the outputs, and how well the metrics agree with them"));
    add_tab(new ExplanationTab(standings), "explanation", tr("Why scores differ"),
            tr("What another scorer, case or apostrophes would change"));
    connect(&standings.document(), &Document::writing_requested, this, [this, scores, errors, read](ItemKind kind) {
        if (kind == ItemKind::system) {
            tabs_->setCurrentWidget(scores);
        } else if (kind == ItemKind::notes && tabs_->currentWidget() != errors) {
            read->trigger();
        }
    });
    export_actions_ = new ExportActions(standings, [errors] { return errors->choice(); }, *this);
}

QAction* ComparePage::add_tab(CompareTab* tab, const QString& id, const QString& title, const QString& purpose) {
    tab->setContentsMargins(0, 4, 0, 0);
    tabs_->setTabToolTip(tabs_->addTab(tab, title), purpose);
    QAction* show = add_action(*this, {.id = "compare.show_" + id, .text = title, .menu = MenuId::view});
    connect(show, &QAction::triggered, this, [this, tab] { tabs_->setCurrentWidget(tab); });
    connect(tab, &CompareTab::wants_to_be_seen, show, &QAction::trigger);
    connect(tab, &CompareTab::entries_requested, this, &ComparePage::open_entries);
    return show;
}

void ComparePage::add_heading_controls() {
    QAction* settings =
        add_action(*this, {.id = "compare.settings", .text = tr("Metrics and significance…"), .icon = "sliders"});
    settings->setIconText(tr("Metrics…"));
    connect(settings, &QAction::triggered, this, [this] { (new ScoringDialog(standings_->document(), this))->open(); });
    heading_->add_control(tool_button(settings, Qt::ToolButtonTextBesideIcon));
    heading_->add_control(push_button(system_actions_->import_action()));
    heading_->add_control(push_button(system_actions_->generate_action()));
    heading_->add_control(export_actions_->make_button(system_actions_->submission_action()));
}

CompareTab& ComparePage::current_tab() const {
    return *qobject_cast<CompareTab*>(tabs_->currentWidget());
}

bool ComparePage::is_ready() const {
    return !standings_->scorer().is_busy() && !standings_->document().checking().is_busy() &&
           !current_tab().is_working();
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    standings_->set_watched(true);
}

void ComparePage::hideEvent(QHideEvent* /*event*/) {
    standings_->set_watched(false);
}

/// A corpus is left to the main window.
void ComparePage::dragEnterEvent(QDragEnterEvent* event) {
    const std::vector<fs::path> paths = dropped_paths(*event->mimeData());
    if (!paths.empty() && std::ranges::all_of(paths, may_hold_outputs)) {
        accept_as_copy(*event);
    }
}

void ComparePage::dropEvent(QDropEvent* event) {
    accept_as_copy(*event);
    import_systems(standings_->document(), dropped_paths(*event->mimeData()));
}

void ComparePage::show_state() {
    const bool is_empty = standings_->contenders().empty();
    stack_->setCurrentIndex(is_empty ? 0 : 1);
    heading_->set_explanation(summarise(*standings_));
    empty_state_->set_sentence(
        tr("There are no outputs in %1 to compare yet. Drop files that have one text a line here, or a folder of them. "
           "Or generate texts with a model or the rule-based baseline.")
            .arg(language_text(standings_->document().language())));
}

void ComparePage::follow_tab() {
    if (&current_tab() != reading_) {
        reading_->end_visit();
    }
    export_actions_->follow(current_tab());
    // A wide tab that is out of sight must not make the page scroll.
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        const auto policy = tab == tabs_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        tabs_->widget(tab)->setSizePolicy(policy, policy);
    }
}

void ComparePage::open_entries(const Visit& visit) {
    if (&current_tab() != reading_ || origin_ == nullptr) {
        origin_ = &current_tab();
    }
    reading_->begin_visit(visit, tabs_->tabText(tabs_->indexOf(origin_)));
    tabs_->setCurrentWidget(reading_);
}

} // namespace verbena
