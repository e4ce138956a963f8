#include "learning/probing/probe_list.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "learning/probing/probe_cards.h"

#include <QBoxLayout>

namespace verbena {

ProbeList::ProbeList(Document& document)
    : document_(&document),
      title_(named(new ElidedLabel({}, TextRole::section), "learn_probes_title", tr("Which probes are listed"))),
      table_(named(
          new TextTable(
              {{.title = tr("Entry"), .width = 24}, {.title = tr("Change")}, {.title = tr("Outcome"), .width = 18}}),
          "learn_probe_list", tr("Probes"))),
      cards_(new ProbeCards("learn_listed_probe")) {
    QAction* back = add_action(
        *this,
        {.id = "learn.back_to_figures", .text = tr("Back to the figures"), .icon = "back", .menu = MenuId::view});
    QAction* open = add_action(*this, {.id = "learn.open_probed",
                                       .text = tr("Show the probed entries in the corpus"),
                                       .icon = "corpus",
                                       .menu = MenuId::view});
    open->setIconText(tr("Show in the corpus"));
    back->setEnabled(false);
    open->setEnabled(false);

    auto* heading = new QHBoxLayout;
    heading->addWidget(tool_button(back));
    heading->addWidget(title_, 1);
    heading->addWidget(tool_button(open, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(split_panes("learn_probe_panes", Qt::Vertical,
                                  {{.widget = table_, .share = 32}, {.widget = cards_, .share = 68}}),
                      1);

    connect(back, &QAction::triggered, this, &ProbeList::back_requested);
    connect(open, &QAction::triggered, this, &ProbeList::open_in_corpus);
    connect(table_, &TextTable::row_chosen, this, &ProbeList::show_probe);
    connect(table_, &TextTable::row_opened, this, &ProbeList::open_in_corpus);
}

void ProbeList::show_probes(const QString& title, std::shared_ptr<const Corpus> entries,
                            std::vector<ProbedEntry> probes) {
    entries_ = std::move(entries);
    probes_ = std::move(probes);
    title_->setText(title);
    table_->set_rows(probes_.size(), [this](std::size_t row) {
        const auto& [position, result] = probes_.at(row);
        return QStringList{entry_title(entries_->at(position)), to_qt(result.probe.description),
                           outcome_text(result.outcome)};
    });
    table_->selectRow(0);
    table_->setFocus();
}

void ProbeList::showEvent(QShowEvent* /*event*/) {
    for (QAction* action : actions()) {
        action->setEnabled(true);
    }
}

void ProbeList::hideEvent(QHideEvent* /*event*/) {
    for (QAction* action : actions()) {
        action->setEnabled(false);
    }
}

void ProbeList::show_probe(std::size_t row) {
    const auto& [position, result] = probes_.at(row);
    cards_->show_result(entries_->at(position).triples, result);
}

void ProbeList::open_in_corpus() {
    std::set<EntryId> ids;
    for (const ProbedEntry& probed : probes_) {
        ids.insert(entries_->at(probed.position).id);
    }
    document_->set_filter({.filters = {.ids = std::move(ids)}});
    if (const std::optional<std::size_t> row = table_->current_row()) {
        document_->select(entries_->at(probes_.at(*row).position).id);
    }
    Q_EMIT document_->page_requested(PageId::corpus);
}

} // namespace verbena
