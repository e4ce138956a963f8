#include "surveys/problems_view.h"

#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {

ProblemsView::ProblemsView(Document& document)
    : Survey(document),
      stack_(new QStackedWidget),
      kinds_(named(new TextTable({{.title = tr("Kind")}, {.title = tr("Found"), .width = 8, .side = Qt::AlignRight}}),
                   "problem_kinds", tr("Kinds of problem"))),
      table_(named(new TextTable({{.title = tr("No."), .width = 7, .side = Qt::AlignRight},
                                  {.title = tr("Entry"), .width = 26},
                                  {.title = tr("Problem")}}),
                   "problem_list", tr("Problems"))) {
    kinds_->setSelectionMode(QAbstractItemView::SingleSelection);
    stack_->addWidget(
        split_panes({}, Qt::Horizontal, {{.widget = kinds_, .share = 28}, {.widget = table_, .share = 72}}));
    stack_->addWidget(new EmptyState("check", tr("No duplicates, no empty or stale texts, no text in the wrong script, "
                                                 "and nothing shared between train and test.")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(summary());
    column->addWidget(stack_, 1);

    connect(kinds_, &TextTable::row_chosen, this, &ProblemsView::show_kind);
    connect(kinds_, &TextTable::row_opened, this, [this](std::size_t row) { open_problems(groups_.at(row)); });
    connect(table_, &TextTable::row_opened, this,
            [this](std::size_t row) { open_problems(std::span(groups_.at(shown_group_)).subspan(row, 1)); });
}

void ProblemsView::compute() {
    start([](const Snapshot& snapshot, const Monitor& monitor) { return find_problems(*snapshot.corpus, monitor); },
          std::bind_front(&ProblemsView::show_problems, this));
}

void ProblemsView::show_problems(std::vector<CorpusProblem> problems) {
    summary()->setText(
        problems.empty()
            ? tr("No problems were found.")
            : tr("Problems found: %1. Double-click one to open its entries.").arg(count_text(problems.size())));
    stack_->setCurrentIndex(problems.empty() ? 1 : 0);
    groups_.clear();
    for (CorpusProblem& problem : problems) {
        if (groups_.empty() || groups_.back().front().kind != problem.kind) {
            groups_.emplace_back();
        }
        groups_.back().push_back(std::move(problem));
    }
    QList<QStringList> rows;
    for (const std::vector<CorpusProblem>& group : groups_) {
        rows.append({to_qt(title_of(group.front().kind)), count_text(group.size())});
    }
    table_->set_rows(0, {});
    kinds_->set_rows(std::move(rows));
    kinds_->selectRow(shown_group_ < groups_.size() ? static_cast<int>(shown_group_) : 0);
}

void ProblemsView::show_kind(std::size_t row) {
    shown_group_ = row;
    QList<QStringList> rows;
    for (const CorpusProblem& problem : groups_.at(row)) {
        const ProblemSite& site = problem.sites.front();
        const auto position = document().project().position_of(site.entry);
        rows.append({QString::number(site.position + 1),
                     position ? entry_title(document().corpus()[*position]) : QString(), to_qt(problem.sentence)});
    }
    table_->set_rows(std::move(rows));
}

void ProblemsView::open_problems(std::span<const CorpusProblem> problems) const {
    std::set<EntryId> ids;
    for (const CorpusProblem& problem : problems) {
        std::ranges::transform(problem.sites, std::inserter(ids, ids.end()), &ProblemSite::entry);
    }
    open_entries({.ids = std::move(ids)});
}

} // namespace verbena
