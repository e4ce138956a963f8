#include "pages/corpus/entry_editor.h"

#include "controls/headings.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "graph/graph_view.h"
#include "pages/corpus/entry_actions.h"
#include "pages/corpus/entry_tabs.h"
#include "pages/corpus/text_list.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {
namespace {

QString entry_facts(const Entry& entry, std::size_t position) {
    QStringList facts{EntryEditor::tr("Entry %1").arg(position + 1), to_qt(entry.category),
                      triples_text(entry.triples.size())};
    if (entry.subset != Subset::unassigned) {
        facts.append(EntryEditor::tr("%1 set").arg(subset_text(entry.subset)));
    }
    if (!entry.eid.empty()) {
        facts.append(EntryEditor::tr("eid %1").arg(to_qt(entry.eid)));
    }
    if (std::ranges::count(entry.texts, "model-written", &Text::comment) > 0) {
        facts.append(EntryEditor::tr("Model-written texts"));
    }
    facts.removeAll(QString());
    return facts.join("  ·  ");
}

} // namespace

EntryEditor::EntryEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), heading_(new PageHeading({}, {})) {
    auto* tools = new EntryActions(document);
    auto* tabs = new EntryTabs(document);
    auto* graph = graph_of_selection(document, "corpus.graph");
    auto* texts = new TextList(document);
    heading_->add_control(tools);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(heading_);
    column->addWidget(tabs);
    column->addWidget(
        split_panes("corpus_detail", Qt::Vertical, {{.widget = graph, .share = 45}, {.widget = texts, .share = 55}}),
        1);

    addActions(tools->actions() + tabs->actions() + texts->actions() + graph->actions());
    connect(tools, &EntryActions::entry_added, tabs, &EntryTabs::offer_triples);
    connect(&document, &Document::selection_changed, this, &EntryEditor::show_heading);
    connect(&document, &Document::changed, this, &EntryEditor::show_heading);
    show_heading();
}

void EntryEditor::show_heading() {
    if (const Entry* entry = document_->selected_entry(); entry != nullptr) {
        heading_->set_title(entry_title(*entry));
        heading_->set_explanation(entry_facts(*entry, *document_->selected_position()));
    }
}

} // namespace verbena
