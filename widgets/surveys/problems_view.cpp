#include "surveys/problems_view.h"

#include "browse/lacking_facts.h"
#include "checking/checker.h"
#include "checking/fact_edits.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/bulk.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QStackedWidget>

#include <algorithm>
#include <utility>

namespace verbena {

ProblemsView::ProblemsView(Document& document, QWidget& page)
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
                                                 "no missing fact, and nothing shared between train and test.")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(summary());
    column->addWidget(stack_, 1);

    QAction* overruling = add_action(page, {.id = "corpus.overrule",
                                            .text = tr("The text does say this fact"),
                                            .shortcut = Qt::Key_Space,
                                            .menu = MenuId::edit});
    overruling->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(overruling);

    connect(overruling, &QAction::triggered, this, &ProblemsView::overrule);
    connect(&document, &Document::language_changed, this, &ProblemsView::outdate);
    connect(kinds_, &TextTable::row_chosen, this, &ProblemsView::show_kind);
    connect(kinds_, &TextTable::row_opened, this, [this](std::size_t row) { open_problems(groups_.at(row)); });
    connect(table_, &TextTable::row_opened, this,
            [this](std::size_t row) { open_problems(std::span(groups_.at(shown_group_)).subspan(row, 1)); });
}

ProblemsView::~ProblemsView() {
    free_in_background(std::move(groups_));
}

void ProblemsView::compute() {
    start([](const Snapshot& snapshot, const Monitor& monitor) { return find_problems(*snapshot.corpus, monitor); },
          std::bind_front(&ProblemsView::check_facts, this));
}

/// The facts can take seconds, so the first time the other problems are shown meanwhile.
void ProblemsView::check_facts(std::vector<CorpusProblem> others) {
    if (groups_.empty() && !others.empty()) {
        show_problems(others);
    }
    const auto check = [others = std::move(others), language = document().language()](const Snapshot& snapshot,
                                                                                      const Monitor& monitor) {
        std::vector<CorpusProblem> problems = others;
        std::ranges::move(find_fact_problems(*snapshot.corpus, checker_for(snapshot.facts, language, monitor), monitor),
                          std::back_inserter(problems));
        return problems;
    };
    start(check, std::bind_front(&ProblemsView::show_problems, this));
}

void ProblemsView::overrule() {
    const std::optional<std::size_t> row = isVisible() && !is_working() ? table_->current_row() : std::nullopt;
    const ProblemSite* site = row ? &groups_.at(shown_group_).at(*row).sites.front() : nullptr;
    if (site == nullptr || !site->triple) {
        Q_EMIT document().announced(tr("First choose a missing or wrong fact among the problems."), Severity::news);
        return;
    }
    resumed_row_ = static_cast<int>(*row);
    const Entry& entry = document().corpus().at(site->position);
    document().apply(override_verdict(document().project(), entry.id, entry.triples.at(*site->triple),
                                      entry.texts.at(*site->text).content, Verdict::mentioned));
}

void ProblemsView::show_problems(std::vector<CorpusProblem> problems) {
    QString summed_up =
        problems.empty()
            ? tr("No problems were found.")
            : tr("Problems found: %1. Double-click one to open its entries.").arg(count_text(problems.size()));
    if (!problems.empty() && problems.back().sites.front().triple) {
        summed_up += tr(" On a fact, Space says that the text has it after all.");
    }
    summary()->setText(summed_up);
    stack_->setCurrentIndex(problems.empty() ? 1 : 0);
    free_in_background(std::exchange(groups_, {}));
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
    if (const std::optional<int> row = std::exchange(resumed_row_, std::nullopt)) {
        table_->selectRow(std::min(*row, table_->model()->rowCount() - 1));
    }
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
