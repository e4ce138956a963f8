#include "pages/splits/text_tabs.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "pages/splits/entry_wording.h"
#include "pages/splits/parts_view.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace verbena {

TextTabs::TextTabs(Document& document)
    : document_(&document),
      whole_(named(new PartsView, "whole_text", tr("The text of the whole entry"))),
      split_(named(new PartsView, "split_text", tr("The text of the parts"))),
      prompts_(named(new PartsView, "part_prompts", tr("The prompt and the sentence of each part"))),
      outputs_(named(new PartsView, "part_outputs", tr("What systems wrote for this entry"))),
      outputs_or_none_(new QStackedWidget) {
    named(this, "split_texts", tr("The entry's texts"));
    QAction* generate =
        add_action(*outputs_or_none_, {.id = "splits.generate", .text = tr("Generate on the Compare page")});
    connect(generate, &QAction::triggered, this, [this] { Q_EMIT document_->page_requested(PageId::compare); });
    no_outputs_ = new EmptyState({}, {}, generate);
    outputs_or_none_->addWidget(outputs_);
    outputs_or_none_->addWidget(in_card(no_outputs_));

    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(whole_, 1);
    row->addWidget(split_, 1);
    add_view("splits.show_texts", tr("Whole and split"), tr("Show whole and split"), both);
    add_view("splits.show_prompts", tr("Prompts"), tr("Show each part's prompt"), prompts_);
    add_view("splits.show_outputs", tr("Systems"), tr("Show the systems' outputs"), outputs_or_none_);

    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(150));
    connect(&patience_, &QTimer::timeout, this, &TextTabs::show_waiting);
}

void TextTabs::add_view(const QString& id, const QString& title, const QString& command, QWidget* view) {
    addTab(view, title);
    connect(add_action(*this, {.id = id, .text = command, .menu = MenuId::view}), &QAction::triggered, this,
            [this, view] { setCurrentWidget(view); });
}

void TextTabs::forget() {
    has_whole_ = false;
}

void TextTabs::await(const SplitPlan& plan) {
    plan_ = plan;
    progress_ = tr("Writing…");
    patience_.start();
    show_part_prompts(*prompts_, *document_, plan_, nullptr);
    show_outputs();
}

void TextTabs::show_progress(const QString& progress) {
    progress_ = progress;
    if (!patience_.isActive()) {
        show_waiting();
    }
}

void TextTabs::show_waiting() {
    if (!has_whole_) {
        show_remark(*whole_, tr("Whole"), {});
    }
    show_remark(*split_, tr("Split"), progress_);
}

void TextTabs::show_excuse(const QString& reason) {
    patience_.stop();
    has_whole_ = false;
    show_remark(*whole_, tr("Whole"), reason);
    show_remark(*split_, tr("Split"), {});
}

void TextTabs::show_said(const WholeAndSplit& said) {
    patience_.stop();
    has_whole_ = true;
    plan_ = said.split.plan;
    const Entry& entry = *document_->selected_entry();
    const bool is_guided = document_->split().strategy == SplitStrategy::automatic;
    show_said_entry(*whole_, tr("Whole"), said.whole, entry, false);
    show_said_entry(*split_, is_guided ? tr("Guided") : tr("Split"), said.split, entry, true);
    if (said.language != document_->language()) {
        whole_->add_remark(tr("This model writes %1.").arg(language_text(said.language)));
    }
    if (is_guided && plan_.parts.size() == 1) {
        split_->add_remark(tr("Guidance kept the entry whole, since parts would say no more."));
    }
    show_part_prompts(*prompts_, *document_, plan_, &said.split);
    show_outputs();
}

void TextTabs::show_outputs() {
    show_stored_outputs(*outputs_, *document_, plan_);
    no_outputs_->set_sentence(
        tr("No system has written this entry in %1 yet.").arg(language_text(document_->language())));
    outputs_or_none_->setCurrentWidget(outputs_->document()->isEmpty() ? no_outputs_->parentWidget() : outputs_);
}

} // namespace verbena
