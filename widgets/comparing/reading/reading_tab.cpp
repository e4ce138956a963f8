#include "comparing/reading/reading_tab.h"

#include "comparing/annotating/note_chooser.h"
#include "comparing/reading/entry_reader.h"
#include "comparing/reading/listed_entries_model.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/filter_bar.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/table_view.h"
#include "controls/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {

ReadingTab::ReadingTab(Standings& standings, QWidget& page)
    : CompareTab(standings),
      filter_bar_(new FilterBar(standings.document())),
      visit_title_(named(new ElidedLabel({}, TextRole::section), "visit_title", tr("Which entries these are"))),
      order_(named(new QComboBox, "entry_order", tr("The order of the entries"))),
      notes_(named(new NoteChooser(standings), "noted_entries", tr("Which notes the entries must have"))),
      model_(new ListedEntriesModel(standings, this)),
      entries_(named(new TableView, "listed_entries", tr("Entries with outputs"))),
      count_(named(new ElidedLabel({}, TextRole::muted), "listed_count", tr("How many entries are listed"))),
      details_(new QStackedWidget),
      reader_(new EntryReader(standings, page)) {
    add_actions(page);
    details_->addWidget(reader_);
    details_->addWidget(new EmptyState("search", tr("No entry with outputs passes the filter.")));
    auto* column = new QVBoxLayout;
    column->addWidget(split_panes("reading_splitter", Qt::Horizontal,
                                  {{.widget = make_list(), .share = 29}, {.widget = details_, .share = 71}}));
    set_content(column);

    Document& document = standings.document();
    connect(&standings, &Standings::contenders_changed, this, &ReadingTab::outdate);
    connect(&standings.scorer(), &Scorer::board_changed, this, &ReadingTab::outdate);
    connect(&standings, &Standings::focus_changed, this, [this] {
        if (visit_) {
            visit_->system.reset();
            visit_->metric.reset();
        }
        outdate();
    });
    connect(&document, &Document::visible_changed, this, &ReadingTab::outdate);
    connect(&document, &Document::language_changed, this, &ReadingTab::end_visit);
    connect(&document, &Document::selection_changed, this, &ReadingTab::show_selection);
    connect(order_, &QComboBox::activated, this, &ReadingTab::start_over);
    connect(notes_, &NoteChooser::filter_changed, this, &ReadingTab::start_over);
    connect(entries_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &document](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    document.select(model_->entry_at(rows.front().top()));
                }
            });
}

void ReadingTab::add_actions(QWidget& page) {
    const auto add = [&](const QString& id, const QString& text, const QString& icon, const QKeySequence& keys) {
        return add_action(page,
                          {.id = "compare." + id, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::view});
    };
    back_ = add("back", tr("Back from the opened entries"), "back", QKeySequence::Back);
    keep_ = add("keep_visit", tr("Filter by the opened entries"), "filter", {});
    keep_->setIconText(tr("Use as filter"));
    keep_->setToolTip(tr("Makes these entries the filter, for all scores and on every page"));
    connect(back_, &QAction::triggered, this, &ReadingTab::back_requested);
    connect(keep_, &QAction::triggered, this, [this] {
        standings().document().set_filter({.filters = {.ids = visit_->entries}});
        end_visit();
    });
    connect(add("next_entry", tr("Next entry"), {}, tr("Alt+Down")), &QAction::triggered, this, [this] { step(1); });
    connect(add("previous_entry", tr("Previous entry"), {}, tr("Alt+Up")), &QAction::triggered, this,
            [this] { step(-1); });
}

QWidget* ReadingTab::make_visit_bar() {
    auto* way_back = new QHBoxLayout;
    way_back->addWidget(push_button(back_));
    way_back->addStretch();
    way_back->addWidget(tool_button(keep_, Qt::ToolButtonTextOnly));
    auto* bar = new QWidget;
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins({});
    column->addLayout(way_back);
    column->addWidget(visit_title_);
    return bar;
}

QWidget* ReadingTab::make_list() {
    entries_->setModel(model_);
    entries_->setSelectionMode(QAbstractItemView::SingleSelection);
    QHeaderView* header = entries_->horizontalHeader();
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("Δ METEOR") + 12);
    header->resizeSection(ListedEntriesModel::number_column, fontMetrics().horizontalAdvance("00000") + 12);
    header->setSectionResizeMode(ListedEntriesModel::name_column, QHeaderView::Stretch);
    for (int order = 0; order <= static_cast<int>(EntryOrder::spread); ++order) {
        order_->addItem(order_text(static_cast<EntryOrder>(order)));
    }
    auto* choices = new QHBoxLayout;
    choices->setSpacing(4);
    for (const auto& [chooser, share] : {std::pair<QComboBox*, int>(order_, 3), {notes_, 2}}) {
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        chooser->setToolTip(chooser->accessibleName());
        choices->addWidget(chooser, share);
    }
    visit_bar_ = make_visit_bar();

    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(visit_bar_);
    column->addWidget(filter_bar_);
    column->addLayout(choices);
    column->addWidget(entries_, 1);
    column->addWidget(count_);
    show_visit({});
    return list;
}

void ReadingTab::begin_visit(const Visit& visit, const QString& origin) {
    visit_ = visit;
    order_->setCurrentIndex(static_cast<int>(visit.order));
    notes_->setCurrentIndex(0);
    show_visit(origin);
    entries_->setFocus();
    start_over();
}

void ReadingTab::end_visit() {
    if (visit_) {
        visit_.reset();
        show_visit({});
        outdate();
    }
}

void ReadingTab::show_visit(const QString& origin) {
    visit_bar_->setVisible(visit_.has_value());
    filter_bar_->setHidden(visit_.has_value());
    visit_title_->setText(visit_ ? visit_->title : QString());
    back_->setText(visit_ ? tr("Back to %1").arg(origin) : tr("Back from the opened entries"));
    back_->setEnabled(visit_.has_value());
    keep_->setEnabled(visit_.has_value());
}

Focus ReadingTab::list_focus() const {
    Focus focus = standings().focus();
    if (visit_) {
        focus.metric = visit_->metric.value_or(focus.metric);
        if (visit_->system == focus.baseline) {
            focus.baseline = focus.system;
        }
        focus.system = visit_->system.value_or(focus.system);
    }
    return focus;
}

std::vector<std::size_t> ReadingTab::listed_positions() const {
    const Document& document = standings().document();
    const std::optional<NoteFilter> filter = notes_->filter();
    const std::set<EntryId> noted = filter ? entries_noted(standings().notebook(), *filter) : std::set<EntryId>();
    std::vector<std::size_t> positions;
    std::ranges::copy_if(document.visible(), std::back_inserter(positions), [&](std::size_t position) {
        const EntryId id = document.corpus().at(position).id;
        return (!visit_ || visit_->entries.contains(id)) && (!filter || noted.contains(id));
    });
    return positions;
}

void ReadingTab::start_over() {
    starts_over_ = true;
    outdate();
}

void ReadingTab::compute() {
    const ListingRequest request{.corpus = standings().document().shared_corpus(),
                                 .positions = listed_positions(),
                                 .systems = standings().shown_systems(),
                                 .board = standings().scorer().board(),
                                 .focus = list_focus(),
                                 .order = static_cast<EntryOrder>(order_->currentIndex())};
    work_out([request](const Monitor& monitor) { return list_entries_to_read(request, monitor); },
             [this, request](std::vector<ListedEntry> entries) { show_entries(request, std::move(entries)); });
}

void ReadingTab::show_entries(ListingRequest request, std::vector<ListedEntry> entries) {
    const Focus focus = request.focus;
    count_->setText(entries_text(entries.size()));
    details_->setCurrentIndex(entries.empty() ? 1 : 0);
    model_->set_entries(std::move(request), std::move(entries));
    if (!std::exchange(starts_over_, false)) {
        show_selection();
    }
    if (!entries_->currentIndex().isValid()) {
        entries_->selectRow(0);
        entries_->scrollToTop();
    }
    reader_->set_focus(focus, visit_ ? visit_->wording : QString());
    show_content();
}

void ReadingTab::show_selection() {
    const Entry* entry = standings().document().selected_entry();
    const QModelIndex row = entry != nullptr ? model_->index_of(entry->id) : QModelIndex();
    entries_->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    entries_->scrollTo(row);
}

void ReadingTab::step(int rows) {
    Q_EMIT wants_to_be_seen();
    entries_->selectRow(std::max(entries_->currentIndex().row() + rows, 0));
}

} // namespace verbena
