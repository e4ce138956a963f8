#include "pages/compare/outputs_tab.h"

#include "controls/empty_state.h"
#include "controls/filter_bar.h"
#include "controls/labels.h"
#include "controls/table_view.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/compare/entry_outputs.h"
#include "pages/compare/score_display.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {

OutputsTab::OutputsTab(const Standings& standings, QWidget* parent)
    : QSplitter(parent),
      standings_(&standings),
      metric_(make_metric_chooser("ranking_metric")),
      system_(named(new QComboBox, "ranking_system", tr("Whose scores the list shows"))),
      model_(new RankedEntriesModel(standings, this)),
      sorter_(new ScoreSorter(model_, this)),
      entries_(named(new TableView, "ranked_entries", tr("Entries with outputs"))),
      count_(plain_label({}, TextRole::muted)),
      details_(new QStackedWidget),
      outputs_(new EntryOutputs(standings)) {
    details_->addWidget(outputs_);
    details_->addWidget(new EmptyState("search", tr("No entry with outputs passes the filter.")));
    addWidget(make_list());
    addWidget(details_);
    setObjectName("outputs_splitter");
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({320, 790});

    Document& document = standings.document();
    connect(standings_, &Standings::contenders_changed, this, &OutputsTab::list_systems);
    connect(standings_, &Standings::scores_changed, this, &OutputsTab::reload);
    connect(&document, &Document::visible_changed, this, &OutputsTab::reload);
    connect(&document, &Document::selection_changed, this, &OutputsTab::show_selection);
    connect(metric_, &QComboBox::activated, this, &OutputsTab::reload);
    connect(system_, &QComboBox::activated, this, &OutputsTab::reload);
    connect(entries_->horizontalHeader(), &QHeaderView::sectionClicked, this, &OutputsTab::select_first);
    connect(entries_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &document](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    document.select(model_->entry_at(sorter_->mapToSource(rows.front().topLeft()).row()));
                }
            });
    list_systems();
}

QWidget* OutputsTab::make_list() {
    entries_->setModel(sorter_);
    entries_->setSelectionMode(QAbstractItemView::SingleSelection);
    QHeaderView* header = entries_->horizontalHeader();
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("chrF++") + 28);
    header->resizeSection(RankedEntriesModel::number_column, fontMetrics().horizontalAdvance("00000") + 14);
    header->setSectionResizeMode(RankedEntriesModel::name_column, QHeaderView::Stretch);
    header->setSortIndicator(RankedEntriesModel::number_column, Qt::AscendingOrder);
    entries_->setSortingEnabled(true);

    metric_->setCurrentText(to_qt(title_of(Ranking().metric)));
    system_->setToolTip(system_->accessibleName());
    system_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* ranking = new QHBoxLayout;
    ranking->addWidget(metric_);
    ranking->addWidget(system_, 1);

    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(new FilterBar(standings_->document()));
    column->addLayout(ranking);
    column->addWidget(entries_, 1);
    column->addWidget(count_);
    return list;
}

void OutputsTab::show_worst(const Filters& filter, const Ranking& ranking) {
    metric_->setCurrentText(to_qt(title_of(ranking.metric)));
    system_->setCurrentIndex(ranking.system ? std::max(0, system_->findData(to_qt(*ranking.system))) : 0);
    standings_->document().set_filter({.filters = filter});
    entries_->sortByColumn(RankedEntriesModel::score_column,
                           lower_is_better(ranking.metric) ? Qt::DescendingOrder : Qt::AscendingOrder);
    reload();
    select_first();
}

void OutputsTab::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    reload();
}

void OutputsTab::list_systems() {
    const QVariant chosen = system_->currentData();
    system_->clear();
    system_->addItem(tr("Mean of all systems"));
    for (const Contender& contender : standings_->shown()) {
        system_->addItem(to_qt(contender.name()), to_qt(contender.name()));
    }
    system_->setCurrentIndex(std::max(0, system_->findData(chosen)));
}

void OutputsTab::reload() {
    if (!isVisible()) {
        return;
    }
    Ranking ranking{.metric = chosen_metric(*metric_)};
    if (system_->currentIndex() > 0) {
        ranking.system = system_->currentData().toString().toStdString();
    }
    model_->reload(ranking);
    count_->setText(tr("%1 with outputs").arg(entries_text(static_cast<std::size_t>(sorter_->rowCount()))));
    details_->setCurrentIndex(sorter_->rowCount() > 0 ? 0 : 1);
    show_selection();
    if (!entries_->currentIndex().isValid()) {
        select_first();
    }
}

void OutputsTab::show_selection() {
    if (!isVisible()) {
        return;
    }
    const Entry* entry = standings_->document().selected_entry();
    const QModelIndex row = entry != nullptr ? sorter_->mapFromSource(model_->index_of(entry->id)) : QModelIndex();
    entries_->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    entries_->scrollTo(row);
    outputs_->reload();
}

void OutputsTab::select_first() {
    entries_->selectRow(0);
    entries_->scrollToTop();
}

} // namespace verbena
