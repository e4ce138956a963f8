#include "pages/splits/entry_view.h"

#include "actions/modelling/guided_parts.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/checking.h"
#include "document/new_systems.h"
#include "document/qt_text.h"
#include "document/runs.h"
#include "pages/splits/part_graph.h"
#include "pages/splits/part_list.h"
#include "pages/splits/text_tabs.h"
#include "style/theme.h"

#include <QBoxLayout>

namespace verbena {

EntrySplitView::EntrySplitView(Document& document)
    : BackgroundView(document.tasks()),
      document_(&document),
      graph_(new PartGraph(document)),
      list_(new PartList),
      owner_(named(new ElidedLabel({}, TextRole::muted), "parts_owner", tr("What decides the parts"))),
      clear_(add_action(*list_, {.id = "splits.clear_parts",
                                 .text = tr("Clear the entry's own parts"),
                                 .icon = "close",
                                 .menu = MenuId::edit})),
      texts_(new TextTabs(document)) {
    lay_out();
    addActions(list_->actions() + graph_->actions() + texts_->actions());

    connect(graph_, &PartGraph::parts_wanted, this, &EntrySplitView::store);
    connect(list_, &PartList::parts_wanted, this, [this](const TripleParts& parts) {
        // Out of sight, the list may still have another entry's parts, and a move from the menu only brings it up.
        if (isVisible()) {
            store(parts);
        }
    });
    connect(clear_, &QAction::triggered, this, [this] { store({}); });
    for (const auto signal : {&Document::selection_changed, &Document::language_changed, &Document::prompt_changed}) {
        connect(&document, signal, this, &EntrySplitView::start_over);
    }
    connect(&document, &Document::split_changed, this, &EntrySplitView::outdate);
    connect(&document, &Document::scoring_changed, this, &EntrySplitView::outdate);
    connect(&document.checking(), &Checking::changed, this, &EntrySplitView::outdate);
    connect(&document.runs(), &Runs::ended, this, &EntrySplitView::follow_ended_run);
    connect(&document, &Document::changed, this, &EntrySplitView::follow_project);
    connect(this, &EntrySplitView::progressed, this,
            [this](const Progress& progress) { texts_->show_progress(progress_text(progress)); });
    connect(this, &EntrySplitView::failed, texts_, &TextTabs::show_excuse);
    on_theme_change(this, [this] { outdate(); });
}

void EntrySplitView::lay_out() {
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QAction* action : list_->actions()) {
        row->addWidget(tool_button(action));
    }
    QWidget* below = split_panes("splits_parts", Qt::Horizontal,
                                 {{.widget = titled_section(tr("Parts"), list_, {owner_, tools}), .share = 32},
                                  {.widget = texts_, .share = 68}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(
        split_panes("splits_graph", Qt::Vertical, {{.widget = graph_, .share = 42}, {.widget = below, .share = 58}}));

    QAction* enlarge = add_action(*graph_, {.id = "splits.graph.enlarge",
                                            .text = tr("Give the graph all the room"),
                                            .icon = "chevron-down",
                                            .menu = MenuId::view});
    enlarge->setCheckable(true);
    connect(enlarge, &QAction::toggled, below, &QWidget::setHidden);
    graph_->add_tool(enlarge);
}

void EntrySplitView::set_model(const std::string& model) {
    if (model != (session_ != nullptr ? session_->model() : std::string())) {
        session_ = model.empty() ? nullptr : std::make_shared<ModelSession>(model);
        start_over();
    }
}

/// A run that was resumed has other weights under the same name.
void EntrySplitView::follow_ended_run(std::size_t index) {
    if (session_ != nullptr && document_->runs().all().at(index).run().path() == session_->model()) {
        session_ = std::make_shared<ModelSession>(session_->model());
        start_over();
    }
}

void EntrySplitView::follow_project(const Difference& difference) {
    const Entry* entry = document_->selected_entry();
    const bool has_new_words = !difference.names_of(ItemKind::dictionary).empty();
    if (has_new_words || entry == nullptr || document_->project().revision_of(entry->id) != revision_) {
        start_over();
    } else {
        outdate();
    }
}

void EntrySplitView::start_over() {
    const Entry* entry = document_->selected_entry();
    revision_ = entry != nullptr ? document_->project().revision_of(entry->id) : std::nullopt;
    speaker_ = session_ != nullptr ? std::make_shared<PartSpeaker>(session_) : nullptr;
    texts_->forget();
    outdate();
}

void EntrySplitView::compute() {
    const Entry* entry = document_->selected_entry();
    if (entry == nullptr) {
        return;
    }
    const SplitSettings split = document_->split();
    plan_ = split.strategy == SplitStrategy::automatic ? first_guided_plan(*entry, split.max_triples)
                                                       : plan_split(*entry, split);
    show_parts(nullptr);
    texts_->await(plan_);
    if (speaker_ == nullptr) {
        texts_->show_excuse(tr("Choose a model to see what it writes."));
        return;
    }
    GenerationSetting setting = generation_setting_of(*document_);
    setting.corpus = std::make_shared<const Corpus>(1, *entry);
    const auto say = [setting, split, speaker = speaker_, model = session_->model(),
                      profile = document_->scoring().rules.profile](const Monitor& monitor) {
        GenerateRequest request = request_for({.model = model}, setting);
        request.split = split;
        return say_whole_and_split(*speaker, request, profile, monitor);
    };
    work_out(say, [this](const WholeAndSplit& said) { take(said); });
}

void EntrySplitView::take(const WholeAndSplit& said) {
    plan_ = said.split.plan;
    show_parts(&said.split.check);
    texts_->show_said(said);
}

void EntrySplitView::show_parts(const FactCheck* check) {
    const Entry& entry = *document_->selected_entry();
    graph_->show_triples(entry.triples, plan_);
    list_->show_parts(entry, plan_.parts, check);
    const bool has_own = !entry.own_parts.empty();
    const bool are_used = document_->split().strategy != SplitStrategy::whole;
    clear_->setEnabled(has_own);
    owner_->setVisible(has_own && are_used);
    owner_->setText(tr("its own"));
    owner_->setToolTip(
        tr("This entry has parts of its own. They take the place of every strategy that splits, and of the limit."));
}

void EntrySplitView::store(const TripleParts& parts) {
    const Entry* entry = document_->selected_entry();
    if (entry == nullptr || parts == plan_.parts) {
        return;
    }
    try {
        if (!document_->apply(set_own_parts(document_->project(), {&entry->id, 1}, parts))) {
            return;
        }
    } catch (const std::exception& exception) {
        document_->announce_error(to_qt(message_of(exception)));
        return;
    }
    // Under "Keep whole", the move would seem to have done nothing.
    if (!parts.empty() && document_->split().strategy == SplitStrategy::whole) {
        document_->set_split({.strategy = SplitStrategy::subject, .max_triples = document_->split().max_triples});
        Q_EMIT document_->announced(
            tr("The strategy is now “By subject”, since “Keep whole” passes over an entry's own parts."),
            Severity::news);
    }
}

} // namespace verbena
