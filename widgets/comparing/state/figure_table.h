// Sortable tables of figures, each of which opens its entries at a click or with Enter.
#pragma once

#include "comparing/state/figure.h"
#include "controls/table_view.h"

namespace verbena {

struct FigureColumn {
    QString title;
    QString tooltip;
    bool is_numeric = true;
    /// What the first click on the title brings to the top.
    bool lowest_first = false;

    bool operator==(const FigureColumn&) const = default;
};

struct Figures {
    std::vector<FigureColumn> columns;
    /// Each has a figure for each column.
    std::vector<std::vector<Figure>> rows;
};

class FigureModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const Figures& figures() const { return figures_; }
    /// Keeps the selection and the scroll position if the columns, and the rows' first cells, are the same.
    void set_figures(Figures figures);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Figures figures_;
};

class FigureTable : public TableView {
    Q_OBJECT

public:
    /// It takes over `figures`.
    explicit FigureTable(FigureModel* figures = new FigureModel);

    void set_figures(Figures figures) { figures_->set_figures(std::move(figures)); }
    /// The number that the row of `cell` has in the figures, however the table is sorted.
    std::size_t row_of(const QModelIndex& cell) const;
    /// Gives this column the room that the others leave. Otherwise that room stays empty.
    void let_column_grow(int column);

Q_SIGNALS:
    void entries_requested(const verbena::Visit& visit);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit_columns();
    void grow_column();
    void open(const QModelIndex& cell);

    FigureModel* figures_;
    std::optional<int> growing_column_;
};

} // namespace verbena
