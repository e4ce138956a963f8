#include "pages/corpus/entry_tabs.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "pages/corpus/history_table.h"
#include "pages/corpus/link_table.h"
#include "pages/corpus/triple_lines.h"
#include "pages/corpus/triple_table.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace verbena {

EntryTabs::EntryTabs(Document& document, QWidget* parent)
    : QWidget(parent),
      bar_(named(new QTabBar, "corpus_tabs", tr("Triples, links or history"))),
      tools_(new QStackedWidget),
      contents_(new QStackedWidget),
      triples_(new TripleTable(document)) {
    auto* lines = new TripleLines(document);
    auto* links = new LinkTable(document);
    add_tab(triples_, tr("Triples"), tr("The facts that the texts must say. Double-click a cell to change it."));
    const int lines_tab = add_tab(lines, {}, tr("The triples, a line each: subject | predicate | object."));
    const int links_tab = add_tab(links, {}, tr("The entry's names in other languages."));
    add_tab(new HistoryTable(document), tr("History"), tr("Who changed this entry, when and how."));

    const auto name_tabs = [=, this] {
        bar_->setTabText(lines_tab, lines->has_draft() ? tr("As text (draft)") : tr("As text"));
        bar_->setTabText(links_tab, tr("Links (%1)").arg(links->model()->rowCount()));
    };
    name_tabs();
    connect(lines, &TripleLines::draft_changed, this, name_tabs);
    connect(links->model(), &QAbstractItemModel::modelReset, this, name_tabs);
    connect(bar_, &QTabBar::currentChanged, this, &EntryTabs::show_tab);

    auto* top = new QHBoxLayout;
    top->addWidget(bar_);
    top->addWidget(tools_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(contents_);
    tools_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    contents_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void EntryTabs::offer_triples() {
    bar_->setCurrentIndex(contents_->indexOf(triples_));
    triples_->setFocus();
    triples_->setCurrentIndex(triples_->model()->index(0, 0));
    triples_->selectAll();
}

int EntryTabs::add_tab(QWidget* content, const QString& title, const QString& explanation) {
    const int index = bar_->addTab(title);
    bar_->setTabToolTip(index, explanation);
    contents_->addWidget(content);
    if (content != triples_) {
        content->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    }

    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addStretch();
    const QList<QAction*> own = content->actions();
    for (QAction* action : own) {
        row->addWidget(
            tool_button(action, action == own.front() ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly));
        connect(action, &QAction::triggered, this, [this, index] { bar_->setCurrentIndex(index); });
    }
    tools_->addWidget(tools);
    addActions(own);
    return index;
}

void EntryTabs::show_tab(int index) {
    tools_->setCurrentIndex(index);
    contents_->setCurrentIndex(index);
    // The table is as tall as its triples. The other tabs need room even where those are few.
    contents_->setMinimumHeight(contents_->currentWidget() == triples_ ? 0 : 10 * fontMetrics().height());
}

} // namespace verbena
