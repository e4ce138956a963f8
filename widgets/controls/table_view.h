// The table of every page. It copies to a spreadsheet, where text that looks like a formula stays text.
#pragma once

#include <QTableView>

#include <optional>

namespace verbena {

class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    /// The selected cells, or the whole table if there are none.
    void copy_selection() const;
    /// Every row, under the columns' titles.
    void copy_all() const;

    /// Makes the table just so many rows tall, or with nothing lets it stretch again.
    void fix_height_at(std::optional<int> rows);

protected:
    /// Stores what is being typed into a cell.
    void finish_editing();
    int height_for(int rows) const;

    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Offers copying, and the view's own `actions()`.
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::optional<int> fixed_rows_;
};

} // namespace verbena
