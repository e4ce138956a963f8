#include "comparing/state/figure_table.h"

#include "comparing/state/score_display.h"
#include "document/qt_text.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QMouseEvent>

#include <algorithm>

namespace verbena {
namespace {

/// In average characters.
constexpr int widest_column = 36;
constexpr int narrowest_growing_column = 12;

const QString& row_title(const std::vector<Figure>& row) {
    return row.front().text;
}

} // namespace

void FigureModel::set_figures(Figures figures) {
    if (figures.columns != figures_.columns ||
        !std::ranges::equal(figures.rows, figures_.rows, {}, row_title, row_title)) {
        beginResetModel();
        figures_ = std::move(figures);
        endResetModel();
    } else if (!figures.rows.empty()) {
        figures_ = std::move(figures);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
}

int FigureModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(figures_.rows.size());
}

int FigureModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(figures_.columns.size());
}

QVariant FigureModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto column = static_cast<std::size_t>(index.column());
    const Figure& figure = figures_.rows.at(static_cast<std::size_t>(index.row())).at(column);
    if (figures_.columns.at(column).is_numeric && !figure.value &&
        (role == sort_role || role == Qt::TextAlignmentRole)) {
        return role == sort_role ? QVariant() : number_alignment;
    }
    return figure_data(figure, role);
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({})) {
        return {};
    }
    const FigureColumn& column = figures_.columns.at(static_cast<std::size_t>(section));
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ToolTipRole:
        return column.tooltip.isEmpty() ? QVariant() : plain_tooltip(column.tooltip);
    case Qt::TextAlignmentRole:
        return column.is_numeric ? number_alignment : QVariant();
    case Qt::InitialSortOrderRole:
        return column.is_numeric && !column.lowest_first ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

FigureTable::FigureTable(FigureModel* figures) : figures_(figures) {
    figures_->setParent(this);
    setModel(new ScoreSorter(figures_, this));
    setItemDelegate(new FigureDelegate(this));
    setMouseTracking(true);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(model(), &QAbstractItemModel::modelReset, this, &FigureTable::fit_columns);
    connect(figures_, &QAbstractItemModel::dataChanged, this, &FigureTable::fit_columns);
    connect(this, &FigureTable::clicked, this, [this](const QModelIndex& cell) {
        // With Ctrl or Shift, a click selects.
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier) {
            open(cell);
        }
    });
}

std::size_t FigureTable::row_of(const QModelIndex& cell) const {
    return static_cast<std::size_t>(qobject_cast<QAbstractProxyModel*>(model())->mapToSource(cell).row());
}

void FigureTable::let_column_grow(int column) {
    growing_column_ = column;
    grow_column();
}

void FigureTable::mouseMoveEvent(QMouseEvent* event) {
    const Figure* figure = figure_at(indexAt(event->pos()));
    viewport()->setCursor(figure != nullptr && figure->visit ? Qt::PointingHandCursor : Qt::ArrowCursor);
    TableView::mouseMoveEvent(event);
}

void FigureTable::keyPressEvent(QKeyEvent* event) {
    if (state() != EditingState && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        open(currentIndex());
    } else {
        TableView::keyPressEvent(event);
    }
}

void FigureTable::resizeEvent(QResizeEvent* event) {
    TableView::resizeEvent(event);
    grow_column();
}

void FigureTable::fit_columns() {
    const int widest = widest_column * fontMetrics().averageCharWidth();
    for (int column = 0; column < model()->columnCount(); ++column) {
        const int title = fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()) + 26;
        setColumnWidth(column, std::min(std::max(sizeHintForColumn(column) + 4, title), widest));
    }
    grow_column();
}

void FigureTable::grow_column() {
    if (growing_column_ && *growing_column_ < model()->columnCount()) {
        const int others = horizontalHeader()->length() - columnWidth(*growing_column_);
        const int narrowest = narrowest_growing_column * fontMetrics().averageCharWidth();
        setColumnWidth(*growing_column_, std::max(viewport()->width() - others, narrowest));
    }
}

void FigureTable::open(const QModelIndex& cell) {
    if (const Figure* figure = figure_at(cell); figure != nullptr && figure->visit) {
        Q_EMIT entries_requested(figure->visit());
    }
}

} // namespace verbena
