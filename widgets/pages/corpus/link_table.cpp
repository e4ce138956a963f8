#include "pages/corpus/link_table.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "pages/corpus/link_model.h"

#include <QHeaderView>

namespace verbena {

LinkTable::LinkTable(Document& document, QWidget* parent)
    : CellTable(document, parent),
      model_(new LinkModel(document, this)),
      add_(add_action(*this, {.id = "corpus.add_link", .text = tr("Add link"), .icon = "plus", .menu = MenuId::edit})),
      remove_(add_action(
          *this, {.id = "corpus.remove_link", .text = tr("Remove link"), .icon = "trash", .menu = MenuId::edit})) {
    named(this, "links", tr("Links"));
    setModel(model_);
    complete_column(LinkModel::name_column, NameKind::entity);
    horizontalHeader()->setSectionResizeMode(LinkModel::name_column, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(LinkModel::linked_column, QHeaderView::Stretch);

    connect(add_, &QAction::triggered, this, &LinkTable::add_row);
    connect(remove_, &QAction::triggered, this, &LinkTable::remove_row);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &LinkTable::enable_actions);
    connect(model_, &LinkModel::modelReset, this, &LinkTable::enable_actions);
    enable_actions();
}

void LinkTable::add_row() {
    document().finish_edits();
    if (model_->add()) {
        start_editing(model_->index(model_->rowCount() - 1, LinkModel::linked_column));
    }
}

void LinkTable::remove_row() {
    document().finish_edits();
    model_->remove(currentIndex().row());
}

void LinkTable::enable_actions() {
    add_->setEnabled(document().selected_entry() != nullptr);
    remove_->setEnabled(currentIndex().isValid());
}

} // namespace verbena
