#include "pages/corpus/corpus_page.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "graph/graph_view.h"
#include "pages/corpus/link_table.h"
#include "pages/corpus/text_list.h"
#include "pages/corpus/triple_table.h"
#include "surveys/survey_tabs.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

namespace verbena {
namespace {

constexpr int triples_tab = 0;
constexpr int links_tab = 1;

QString entry_facts(const Entry& entry, std::size_t position) {
    QStringList facts{CorpusPage::tr("Entry %1").arg(position + 1), to_qt(entry.category),
                      triples_text(entry.triples.size())};
    if (entry.subset != Subset::unassigned) {
        facts.append(CorpusPage::tr("%1 set").arg(subset_text(entry.subset)));
    }
    if (!entry.eid.empty()) {
        facts.append(CorpusPage::tr("eid %1").arg(to_qt(entry.eid)));
    }
    if (std::ranges::count(entry.texts, "model-written", &Text::comment) > 0) {
        facts.append(CorpusPage::tr("Model-written texts"));
    }
    facts.removeAll(QString());
    return facts.join("  ·  ");
}

} // namespace

CorpusPage::CorpusPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      heading_(new PageHeading({}, {})),
      tabs_(named(new QTabBar, "corpus_tabs", tr("Triples or links"))),
      tables_(new QStackedWidget),
      triples_(new TripleTable(document)),
      links_(new LinkTable) {
    auto* graph = new GraphView(document, GraphView::Coloring::plain, "corpus.graph");
    auto* texts = new TextList(document);

    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(heading_);
    column->addWidget(make_tables());
    column->addWidget(
        split_panes("corpus_detail", Qt::Vertical, {{.widget = graph, .share = 45}, {.widget = texts, .share = 55}}),
        1);
    QWidget* entries = beside_entry_list("corpus_panes", document, while_entry_is_selected(document, detail));

    addActions(triples_->actions() + texts->actions() + graph->actions());
    page_layout(*this)->addWidget(with_survey_tabs(*this, document, entries));
    connect(&document, &Document::selection_changed, this, &CorpusPage::show_entry);
    connect(&document, &Document::changed, this, &CorpusPage::show_entry);
    show_entry();
}

QWidget* CorpusPage::make_tables() {
    tabs_->addTab(tr("Triples"));
    tabs_->addTab({});
    tabs_->setTabToolTip(triples_tab, tr("The facts that the texts must say. Double-click a cell to change it."));
    tabs_->setTabToolTip(links_tab, tr("The entry's names in other languages."));
    tables_->addWidget(triples_);
    tables_->addWidget(links_);
    connect(tabs_, &QTabBar::currentChanged, tables_, &QStackedWidget::setCurrentIndex);

    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(tabs_);
    tools->addStretch();
    for (QAction* action : triples_->actions()) {
        const bool is_first = action == triples_->actions().constFirst();
        tools->addWidget(tool_button(action, is_first ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly));
        connect(action, &QAction::triggered, this, [this] { tabs_->setCurrentIndex(triples_tab); });
    }

    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(4);
    column->addLayout(tools);
    column->addWidget(tables_);
    // The triples decide the height, so that it stays the same on both tabs.
    links_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tables_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return section;
}

void CorpusPage::show_entry() {
    const Entry* entry = document_->selected_entry();
    if (entry == nullptr) {
        return;
    }
    heading_->set_title(entry_title(*entry));
    heading_->set_explanation(entry_facts(*entry, *document_->selected_position()));
    links_->show_links(*entry);
    tabs_->setTabText(links_tab, tr("Links (%1)").arg(links_->model()->rowCount()));
}

} // namespace verbena
