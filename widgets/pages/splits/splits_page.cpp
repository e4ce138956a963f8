#include "pages/splits/splits_page.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/model_offers.h"
#include "controls/page_parts.h"
#include "controls/segmented.h"
#include "controls/wording.h"
#include "document/checking.h"
#include "document/qt_text.h"
#include "pages/splits/entry_view.h"
#include "pages/splits/split_controls.h"
#include "pages/splits/study/study_view.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace verbena {

SplitsPage::SplitsPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      model_(named(new ModelChooser(document.runs(), {baseline_offer()}), "splits_model", tr("Model"))),
      scope_(new Segmented("splits_scope", {tr("This entry"), tr("The corpus")})),
      totals_(new ElidedLabel({}, TextRole::muted)),
      entry_(new EntrySplitView(document)),
      study_(new StudyView(document)),
      views_(new QStackedWidget) {
    QSplitter* panes = beside_entry_list("splits_panes", document, make_detail());
    entry_list_ = panes->widget(0);
    page_layout(*this)->addWidget(panes);
    add_actions();

    connect(scope_, &Segmented::changed, this, [this] { show_scope(static_cast<Scope>(scope_->chosen())); });
    connect(study_, &StudyView::entries_opened, this, [this] { show_scope(Scope::entry); });
    connect(model_, &ModelChooser::settled, this, &SplitsPage::follow_model);
    connect(&document, &Document::language_changed, this, &SplitsPage::offer_likeliest_model);
    connect(&document.runs(), &Runs::ended, this, &SplitsPage::offer_likeliest_model);
    connect(&document, &Document::changed, this, &SplitsPage::show_totals);
    connect(&document, &Document::split_changed, this, &SplitsPage::show_totals);
    offer_likeliest_model();
}

QWidget* SplitsPage::make_detail() {
    model_->hide_description();
    model_->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    auto* heading = new PageHeading(tr("Splits"), tr("Say a large entry in parts, so that less is left out."));
    heading->add_control(model_);
    heading->add_control(scope_);

    totals_->setObjectName("split_totals");
    totals_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* settings = new QHBoxLayout;
    settings->addWidget(new SplitControls(*document_));
    settings->addSpacing(10);
    settings->addWidget(totals_, 1);

    // In the order of Scope.
    views_->addWidget(while_entry_is_selected(*document_, entry_));
    views_->addWidget(study_);

    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(10);
    column->addWidget(heading);
    column->addLayout(settings);
    column->addWidget(views_, 1);
    return detail;
}

void SplitsPage::add_actions() {
    // A command from a menu first brings up the view that it acts on.
    const auto adopt = [this](QWidget& view, Scope scope, const ActionSpec& spec) {
        for (QAction* action : QList{add_action(*this, spec)} + view.actions()) {
            connect(action, &QAction::triggered, this, [this, scope] { show_scope(scope); });
            addAction(action);
        }
    };
    adopt(*entry_, Scope::entry,
          {.id = "splits.show_entry", .text = tr("Show this entry's parts"), .menu = MenuId::view});
    adopt(*study_, Scope::corpus,
          {.id = "splits.show_corpus", .text = tr("Show the corpus's splits"), .menu = MenuId::view});
}

bool SplitsPage::is_ready() const {
    return !document_->checking().is_busy() && !entry_->is_working() && !study_->is_busy();
}

void SplitsPage::showEvent(QShowEvent* /*event*/) {
    show_totals();
}

void SplitsPage::show_scope(Scope scope) {
    scope_->choose(static_cast<int>(scope));
    views_->setCurrentIndex(static_cast<int>(scope));
    entry_list_->setVisible(scope == Scope::entry);
}

void SplitsPage::follow_model() {
    entry_->set_model(model_->model());
    study_->set_model(model_->model());
}

void SplitsPage::offer_likeliest_model() {
    if (offered_.isEmpty() || offered_ == to_qt(model_->model())) {
        offered_ = likeliest_model(document_->runs(), document_->language());
        model_->choose(offered_);
    }
}

void SplitsPage::show_totals() {
    if (!isVisible()) {
        return;
    }
    std::size_t parts = 0;
    std::size_t cut = 0;
    for (const Entry& entry : document_->corpus()) {
        const std::size_t count = plan_split(entry, document_->split()).parts.size();
        parts += count;
        cut += count > 1 ? 1 : 0;
    }
    const QString entries = entries_text(document_->corpus().size());
    totals_->setText(document_->split().strategy == SplitStrategy::automatic
                         ? tr("%1 of %2 are split if they lack a fact").arg(count_text(cut), entries)
                         : tr("%1 of %2 split, %3 parts in all").arg(count_text(cut), entries, count_text(parts)));
    totals_->setToolTip(totals_->text());
}

} // namespace verbena
