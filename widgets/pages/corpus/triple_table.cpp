#include "pages/corpus/triple_table.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "pages/corpus/pasting.h"
#include "pages/corpus/triple_model.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace verbena {
namespace {

QAction* add_triple_action(QWidget& table, const QString& id, const QString& text, const QString& icon,
                           const QKeySequence& keys) {
    return add_action(table, {.id = id, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::edit});
}

} // namespace

TripleTable::TripleTable(Document& document, QWidget* parent)
    : CellTable(document, parent),
      model_(new TripleModel(document, this)),
      add_(add_triple_action(*this, "corpus.add_triple", tr("Add triple"), "plus", tr("Ctrl+T"))),
      remove_(add_triple_action(*this, "corpus.remove_triple", tr("Remove triple"), "trash", tr("Ctrl+Shift+T"))),
      move_up_(add_triple_action(*this, "corpus.move_triple_up", tr("Move triple up"), "up", tr("Alt+Shift+Up"))),
      move_down_(
          add_triple_action(*this, "corpus.move_triple_down", tr("Move triple down"), "down", tr("Alt+Shift+Down"))),
      paste_(add_triple_action(*this, "corpus.paste_triples", tr("Paste triples"), "import", {})) {
    named(this, "triples", tr("Triples"));
    setModel(model_);
    complete_column(TripleModel::subject_column, NameKind::entity);
    complete_column(TripleModel::predicate_column, NameKind::predicate);
    complete_column(TripleModel::object_column, NameKind::entity);
    setDragDropMode(InternalMove);
    setDragDropOverwriteMode(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(TripleModel::predicate_column, QHeaderView::Fixed);
    horizontalHeader()->resizeSection(TripleModel::predicate_column, 28 * fontMetrics().averageCharWidth());

    connect(add_, &QAction::triggered, this, &TripleTable::add_triple);
    connect(remove_, &QAction::triggered, this, &TripleTable::remove_triple);
    connect(move_up_, &QAction::triggered, this, [this] { move_triple(-1); });
    connect(move_down_, &QAction::triggered, this, [this] { move_triple(1); });
    connect(paste_, &QAction::triggered, this, &TripleTable::paste);
    connect(model_, &TripleModel::placed, this, &TripleTable::select_rows);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &TripleTable::enable_actions);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { column_ = cell.isValid() ? cell.column() : column_; });
    connect(model_, &TripleModel::modelReset, this, &TripleTable::enable_actions);
    connect(model_, &TripleModel::modelReset, this, &TripleTable::updateGeometry);
    enable_actions();
}

QSize TripleTable::sizeHint() const {
    const int rows = std::clamp(model_->rowCount(), 3, 7);
    return {TableView::sizeHint().width(), height_for(rows) + 2};
}

void TripleTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else {
        CellTable::keyPressEvent(event);
    }
}

void TripleTable::add_triple() {
    document().finish_edits();
    const int row = currentIndex().isValid() ? currentIndex().row() : model_->rowCount() - 1;
    if (model_->add_below(row)) {
        start_editing(model_->index(row + 1, TripleModel::predicate_column));
    }
}

void TripleTable::remove_triple() {
    document().finish_edits();
    const QModelIndex current = currentIndex();
    if (model_->remove(current.row())) {
        setCurrentIndex(model_->index(std::min(current.row(), model_->rowCount() - 1), current.column()));
    }
}

void TripleTable::move_triple(int step) {
    document().finish_edits();
    const int row = currentIndex().row();
    model_->move({row}, step < 0 ? row - 1 : row + 2);
}

void TripleTable::paste() {
    document().finish_edits();
    const QString text = without_cell_marks(QGuiApplication::clipboard()->text());
    const QString cell = text.trimmed();
    const bool is_one_cell = !cell.contains(u'\t') && !cell.contains(u'\n') && cell.count(u'|') < 2;
    if (is_one_cell && currentIndex().isValid()) {
        model_->setData(currentIndex(), cell, Qt::EditRole);
        return;
    }
    std::set<int> replaced;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        replaced.insert(row.row());
    }
    model_->paste(text.toStdString(), currentIndex().isValid() ? currentIndex().row() + 1 : model_->rowCount(),
                  replaced);
}

void TripleTable::select_rows(int first_row, int count) {
    // Not whole rows, which the next paste would replace.
    const QModelIndex last = model_->index(first_row + count - 1, column_);
    selectionModel()->setCurrentIndex(last, QItemSelectionModel::NoUpdate);
    selectionModel()->select(QItemSelection(last.siblingAtRow(first_row), last), QItemSelectionModel::ClearAndSelect);
}

void TripleTable::enable_actions() {
    const int row = currentIndex().row();
    add_->setEnabled(document().selected_entry() != nullptr);
    paste_->setEnabled(add_->isEnabled());
    remove_->setEnabled(row >= 0 && model_->rowCount() > 1);
    move_up_->setEnabled(row > 0);
    move_down_->setEnabled(row >= 0 && row + 1 < model_->rowCount());
}

} // namespace verbena
