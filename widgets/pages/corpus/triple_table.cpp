#include "pages/corpus/triple_table.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "pages/corpus/triple_model.h"

#include <QHeaderView>

#include <algorithm>

namespace verbena {
namespace {

QAction* add_triple_action(QWidget& table, const QString& id, const QString& text, const QString& icon,
                           const QKeySequence& keys) {
    return add_action(table, {.id = id, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::edit});
}

} // namespace

TripleTable::TripleTable(Document& document, QWidget* parent)
    : TableView(parent),
      document_(&document),
      model_(new TripleModel(document, this)),
      add_(add_triple_action(*this, "corpus.add_triple", tr("Add triple"), "plus", tr("Ctrl+T"))),
      remove_(add_triple_action(*this, "corpus.remove_triple", tr("Remove triple"), "trash", tr("Ctrl+Shift+T"))),
      move_up_(add_triple_action(*this, "corpus.move_triple_up", tr("Move triple up"), "up", tr("Alt+Shift+Up"))),
      move_down_(
          add_triple_action(*this, "corpus.move_triple_down", tr("Move triple down"), "down", tr("Alt+Shift+Down"))) {
    named(this, "triples", tr("Triples"));
    setModel(model_);
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(TripleModel::predicate_column, QHeaderView::Fixed);
    horizontalHeader()->resizeSection(TripleModel::predicate_column, 28 * fontMetrics().averageCharWidth());
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);

    connect(add_, &QAction::triggered, this, &TripleTable::add_triple);
    connect(remove_, &QAction::triggered, this, &TripleTable::remove_triple);
    connect(move_up_, &QAction::triggered, this, [this] { move_triple(-1); });
    connect(move_down_, &QAction::triggered, this, [this] { move_triple(1); });
    connect(&document, &Document::finishing_edits, this, &TripleTable::finish_editing);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &TripleTable::enable_actions);
    connect(model_, &TripleModel::modelReset, this, &TripleTable::enable_actions);
    connect(model_, &TripleModel::modelReset, this, &TripleTable::updateGeometry);
    enable_actions();
}

QSize TripleTable::sizeHint() const {
    const int rows = std::clamp(model_->rowCount(), 3, 7);
    return {TableView::sizeHint().width(), horizontalHeader()->sizeHint().height() +
                                               rows * verticalHeader()->defaultSectionSize() + 2 * frameWidth() + 2};
}

void TripleTable::finish_editing() {
    if (QWidget* editor = indexWidget(currentIndex()); editor != nullptr) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void TripleTable::add_triple() {
    document_->finish_edits();
    const int row = currentIndex().isValid() ? currentIndex().row() : model_->rowCount() - 1;
    if (model_->add_below(row)) {
        setFocus();
        setCurrentIndex(model_->index(row + 1, TripleModel::predicate_column));
        edit(currentIndex());
    }
}

void TripleTable::remove_triple() {
    document_->finish_edits();
    const QModelIndex current = currentIndex();
    if (model_->remove(current.row())) {
        setCurrentIndex(model_->index(std::min(current.row(), model_->rowCount() - 1), current.column()));
    }
}

void TripleTable::move_triple(int step) {
    document_->finish_edits();
    const QModelIndex current = currentIndex();
    if (model_->move(current.row(), current.row() + step)) {
        selectionModel()->setCurrentIndex(current.siblingAtRow(current.row() + step),
                                          QItemSelectionModel::ClearAndSelect);
    }
}

void TripleTable::enable_actions() {
    const int row = currentIndex().row();
    add_->setEnabled(document_->selected_entry() != nullptr);
    remove_->setEnabled(row >= 0 && model_->rowCount() > 1);
    move_up_->setEnabled(row > 0);
    move_down_->setEnabled(row >= 0 && row + 1 < model_->rowCount());
}

} // namespace verbena
