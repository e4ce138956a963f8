#include "pages/splits/splits_page.h"

#include "checking/checker.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/checking.h"
#include "document/qt_text.h"
#include "graph/graph_view.h"
#include "pages/splits/parts_view.h"
#include "pages/splits/split_controls.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace verbena {
namespace {

QString facts_said(const TripleMarks& marks) {
    const std::size_t lacking = count_lacking(marks);
    return lacking == 0 ? SplitsPage::tr("no fact lacking")
                        : SplitsPage::tr("lacks %1 of %2").arg(count_text(lacking), triples_text(marks.size()));
}

/// Warns where an output's colours are not the graph's.
QString remark_on(const Output& output, const Entry& entry, const Document& document) {
    const std::size_t parts = output.parts.size();
    QStringList remarks{parts > 1 ? SplitsPage::tr("in %1 parts").arg(parts) : SplitsPage::tr("whole")};
    if (const std::shared_ptr<const Checker> checker = document.checking().checker()) {
        remarks.append(facts_said(checker->marks(entry, output.text)));
    }
    if (output.revision != document.project().revision_of(entry.id)) {
        remarks.append(SplitsPage::tr("written before the entry was edited"));
    } else if (parts > 1 && parts != plan_split(entry.triples, document.split()).parts.size()) {
        remarks.append(SplitsPage::tr("split otherwise than the graph"));
    }
    return remarks.join(", ");
}

} // namespace

SplitsPage::SplitsPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      totals_(new ElidedLabel({}, TextRole::muted)),
      prompt_name_(new ElidedLabel({}, TextRole::muted)),
      prompts_(named(new PartsView, "part_prompts", tr("The prompt of each part"))),
      outputs_(named(new PartsView, "part_outputs", tr("What systems wrote for this entry"))),
      outputs_or_none_(new QStackedWidget) {
    totals_->setObjectName("split_totals");
    QAction* generate =
        add_action(*outputs_or_none_, {.id = "splits.generate", .text = tr("Generate on the Compare page")});
    connect(generate, &QAction::triggered, this, [this] { Q_EMIT document_->page_requested(PageId::compare); });
    no_outputs_ = new EmptyState({}, {}, generate);
    outputs_or_none_->addWidget(outputs_);
    outputs_or_none_->addWidget(in_card(no_outputs_));

    auto* graph = new GraphView(document, GraphView::Coloring::by_part, "splits.graph");
    QWidget* texts = split_panes("splits_texts", Qt::Horizontal,
                                 {{.widget = titled_section(tr("Prompts"), prompts_, {prompt_name_}), .share = 1},
                                  {.widget = titled_section(tr("Outputs"), outputs_or_none_), .share = 1}});
    QWidget* entry =
        split_panes("splits_detail", Qt::Vertical, {{.widget = graph, .share = 47}, {.widget = texts, .share = 53}});

    auto* settings = new QHBoxLayout;
    settings->addWidget(new SplitControls(document));
    settings->addSpacing(10);
    settings->addWidget(totals_, 1);
    totals_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(10);
    column->addWidget(new PageHeading(
        tr("Splits"),
        tr("Cut a large entry into parts that a model says one at a time, so that it has less to leave out.")));
    column->addLayout(settings);
    column->addWidget(while_entry_is_selected(document, entry), 1);
    page_layout(*this)->addWidget(beside_entry_list("splits_panes", document, detail));

    addActions(graph->actions());
    for (const auto signal : {&Document::selection_changed, &Document::language_changed, &Document::prompt_changed,
                              &Document::split_changed}) {
        connect(&document, signal, this, &SplitsPage::show_entry);
    }
    connect(&document, &Document::changed, this, &SplitsPage::show_entry);
    connect(&document.checking(), &Checking::changed, this, &SplitsPage::show_entry);
    connect(&document, &Document::changed, this, &SplitsPage::show_totals);
    connect(&document, &Document::split_changed, this, &SplitsPage::show_totals);
    on_theme_change(this, [this] { show_entry(); });
}

bool SplitsPage::is_ready() const {
    return !document_->checking().is_busy();
}

void SplitsPage::showEvent(QShowEvent* /*event*/) {
    show_totals();
    show_entry();
}

void SplitsPage::show_totals() {
    if (!isVisible()) {
        return;
    }
    std::size_t parts = 0;
    std::size_t cut = 0;
    for (const Entry& entry : document_->corpus()) {
        const std::size_t count = plan_split(entry.triples, document_->split()).parts.size();
        parts += count;
        cut += count > 1 ? 1 : 0;
    }
    const QString entries = entries_text(document_->corpus().size());
    totals_->setText(document_->split().strategy == SplitStrategy::automatic
                         ? tr("%1 of %2 are split if they lack a fact").arg(count_text(cut), entries)
                         : tr("%1 of %2 split, %3 parts in all").arg(count_text(cut), entries, count_text(parts)));
    totals_->setToolTip(totals_->text());
}

void SplitsPage::show_entry() {
    const Entry* entry = document_->selected_entry();
    if (isVisible() && entry != nullptr) {
        show_prompts(*entry);
        show_outputs(*entry);
    }
}

void SplitsPage::show_prompts(const Entry& entry) {
    prompt_name_->setText(to_qt(document_->prompt_name()));
    prompts_->clear();
    try {
        const PromptTemplate prompt = document_->prompt().prompt;
        const SplitSettings& split = document_->split();
        const std::vector<std::string> parts = prompt.render(entry, document_->language(), split);
        if (split.strategy == SplitStrategy::automatic && parts.size() > 1) {
            if (entry.triples.size() <= split.max_triples.value_or(entry.triples.size())) {
                prompts_->add_heading(tr("First whole"), tr("the beam's text with the most facts"));
                prompts_->add_paragraph(to_qt(prompt.render(entry, document_->language()).front()));
            }
            prompts_->add_heading(tr("In parts"), tr("each cut again while it lacks a fact"));
        }
        prompts_->add_parts(parts);
    } catch (const std::exception& exception) {
        prompts_->add_paragraph(to_qt(message_of(exception)));
    }
}

void SplitsPage::show_outputs(const Entry& entry) {
    outputs_->clear();
    for (const auto& system : document_->project().systems()) {
        const auto found = system->outputs.find(entry.id);
        if (system->language != document_->language() || found == system->outputs.end()) {
            continue;
        }
        const Output& output = found->second;
        outputs_->add_heading(to_qt(system->name), remark_on(output, entry, *document_));
        if (output.parts.size() > 1) {
            outputs_->add_parts(output.parts);
        } else {
            outputs_->add_paragraph(to_qt(output.text));
        }
    }
    no_outputs_->set_sentence(
        tr("No system has written this entry in %1 yet.").arg(language_text(document_->language())));
    outputs_or_none_->setCurrentWidget(outputs_->document()->isEmpty() ? no_outputs_->parentWidget() : outputs_);
}

} // namespace verbena
