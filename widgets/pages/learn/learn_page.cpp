#include "pages/learn/learn_page.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "explaining_scores/metrics_tab.h"
#include "learning/inside/inside_view.h"
#include "learning/playground/playground_view.h"
#include "learning/probing/probes_view.h"
#include "learning/sandbox/sandbox_panel.h"
#include "learning/sandbox/sandbox_tab.h"
#include "teaching/lessons_tab.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace verbena {

LearnPage::LearnPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      heading_(new PageHeading(tr("Learn"), {})),
      tabs_(named(new QTabWidget, "learn_tabs", tr("Ways to look inside"))) {
    QVBoxLayout* column = page_layout(*this);
    column->addWidget(heading_);
    column->addWidget(tabs_, 1);

    add_tabs();

    const auto explain_tab = [this] { heading_->set_explanation(tabs_->tabToolTip(tabs_->currentIndex())); };
    connect(tabs_, &QTabWidget::currentChanged, this, explain_tab);
    explain_tab();
}

void LearnPage::add_tabs() {
    add_tab(new LessonsTab(document_->tasks()), "lessons", tr("Lessons"),
            tr("Five minutes each, on the real pages. Teachers can write their own."));
    add_model_tabs();
    add_tab(new MetricsTab(*document_), "metrics", tr("Metrics explained"),
            tr("Change a text, and see what BLEU, chrF++, TER and METEOR count in it."));
}

void LearnPage::add_model_tabs() {
    auto* sandbox = new Sandbox(*document_, *this);
    auto* panel = new SandboxPanel(*sandbox, *this);
    auto* playground = new SandboxTab(*panel, make_playground(*sandbox));
    add_tab(playground, "playground", tr("Playground"), tr("Type or change triples, and watch the model write."));
    add_tab(new SandboxTab(*panel, new InsideView(*sandbox)), "inside", tr("Inside the model"),
            tr("See which wordings the model tried, how sure it was, and where it looked."));
    add_tab(new SandboxTab(*panel, make_probes_view(*sandbox)), "probes", tr("Probes"),
            tr("Change a fact, and see whether the text follows or the model says what it remembers."));
    connect(panel, &SandboxPanel::wants_to_be_seen, this, [this, playground] {
        if (qobject_cast<SandboxTab*>(tabs_->currentWidget()) == nullptr) {
            tabs_->setCurrentWidget(playground);
        }
    });
}

void LearnPage::add_tab(QWidget* tab, const QString& id, const QString& title, const QString& purpose) {
    tab->setContentsMargins(0, 4, 0, 0);
    tabs_->setTabToolTip(tabs_->addTab(named(tab, "learn." + id, title), title), purpose);
    const auto show_tab = [this, tab] { tabs_->setCurrentWidget(tab); };
    connect(add_action(*this, {.id = "learn.show_" + id, .text = title, .menu = MenuId::view}), &QAction::triggered,
            this, show_tab);
    for (QAction* action : tab->actions()) {
        addAction(action);
        connect(action, &QAction::triggered, this, show_tab);
    }
}

} // namespace verbena
