#include "controls/table_view.h"

#include "controls/context_menu.h"
#include "controls/spreadsheet.h"
#include "style/direction.h"
#include "style/icons.h"

#include <QClipboard>
#include <QCompleter>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>
#include <map>

namespace verbena {

TableView::TableView(QWidget* parent) : QTableView(parent) {
    setItemDelegate(new DirectedDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void TableView::copy_selection() const {
    QModelIndexList cells = selectedIndexes();
    if (cells.isEmpty()) {
        copy_all();
        return;
    }
    std::ranges::sort(cells, std::less());
    std::map<int, QStringList> by_row;
    for (const QModelIndex& cell : cells) {
        by_row[cell.row()].append(cell.data().toString());
    }
    QList<QStringList> rows;
    for (const auto& [number, row] : by_row) {
        rows.append(row);
    }
    QGuiApplication::clipboard()->setMimeData(spreadsheet_data(rows).release());
}

void TableView::copy_all() const {
    QList<QStringList> rows(model()->rowCount() + 1);
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (isColumnHidden(column)) {
            continue;
        }
        rows.front().append(model()->headerData(column, Qt::Horizontal).toString());
        for (int row = 0; row < model()->rowCount(); ++row) {
            rows[row + 1].append(model()->index(row, column).data().toString());
        }
    }
    QGuiApplication::clipboard()->setMimeData(spreadsheet_data(rows).release());
}

void TableView::finish_editing() {
    if (QWidget* editor = indexWidget(currentIndex()); editor != nullptr) {
        if (const auto* completer = editor->findChild<QCompleter*>(); completer != nullptr) {
            completer->popup()->hide();
        }
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void TableView::fix_height_at(std::optional<int> rows) {
    fixed_rows_ = rows;
    ensurePolished();
    setMinimumHeight(rows ? height_for(*rows) : 0);
    setMaximumHeight(rows ? height_for(*rows) : QWIDGETSIZE_MAX);
}

int TableView::height_for(int rows) const {
    const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    return header + (rows * verticalHeader()->defaultSectionSize()) + (2 * frameWidth());
}

void TableView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::StyleChange && fixed_rows_) {
        fix_height_at(fixed_rows_);
    }
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy_selection();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = context_menu(*this);
    menu->addActions(actions());
    menu->addSeparator();
    menu->addAction(themed_icon("copy"), tr("Copy"), this, &TableView::copy_selection);
    menu->addAction(tr("Copy the whole table"), this, &TableView::copy_all);
    if (const int column = currentIndex().column(); isSortingEnabled() && column >= 0) {
        menu->addSeparator();
        menu->addAction(tr("Sort this column upwards"), this, [=, this] { sortByColumn(column, Qt::AscendingOrder); });
        menu->addAction(tr("Sort this column downwards"), this,
                        [=, this] { sortByColumn(column, Qt::DescendingOrder); });
    }
    menu->popup(event->globalPos());
}

} // namespace verbena
