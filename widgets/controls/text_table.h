// A read-only table of plain text, which asks only for the rows in view.
#pragma once

#include "controls/table_view.h"

#include <functional>
#include <optional>
#include <vector>

namespace verbena {

struct TextColumn {
    QString title;
    /// In characters. Columns without a width share the room that is left.
    int width = 0;
    Qt::AlignmentFlag side = Qt::AlignLeft;
    bool is_bold = false;
};

class TextTableModel;

class TextTable : public TableView {
    Q_OBJECT

public:
    /// A row's cells, from left to right. It must own what it reads.
    using RowText = std::function<QStringList(std::size_t row)>;

    explicit TextTable(std::vector<TextColumn> columns, QWidget* parent = nullptr);

    /// Removes all rows.
    void set_columns(std::vector<TextColumn> columns);
    void set_rows(std::size_t count, RowText text);
    void set_rows(QList<QStringList> rows);

    std::optional<std::size_t> current_row() const;
    void put_widget(std::size_t row, std::size_t column, QWidget* widget);

Q_SIGNALS:
    void row_chosen(std::size_t row);
    /// By a double click, or Enter.
    void row_opened(std::size_t row);

private:
    TextTableModel* model_;
};

} // namespace verbena
