#include "controls/text_table.h"

#include "document/qt_text.h"
#include "style/direction.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>

#include <algorithm>

namespace verbena {

class TextTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<TextColumn>& columns() const { return columns_; }

    void reset(std::vector<TextColumn> columns, std::size_t rows, TextTable::RowText text) {
        beginResetModel();
        columns_ = std::move(columns);
        rows_ = static_cast<int>(rows);
        text_ = std::move(text);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
            const QString cell = text_(static_cast<std::size_t>(index.row())).value(index.column());
            return role == Qt::DisplayRole || cell.isEmpty() ? cell : plain_tooltip(cell);
        }
        if (role == Qt::FontRole && column(index.column()).is_bold) {
            QFont bold;
            bold.setWeight(QFont::DemiBold);
            return bold;
        }
        return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || section < 0 || section >= columnCount({})) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return (column(section).side | Qt::AlignVCenter).toInt();
        }
        return role == Qt::DisplayRole ? column(section).title : QVariant();
    }

private:
    const TextColumn& column(int section) const { return columns_.at(static_cast<std::size_t>(section)); }

    std::vector<TextColumn> columns_;
    int rows_ = 0;
    TextTable::RowText text_;
};

namespace {

/// Cuts a long cell at the end that it is not aligned to.
class FarEndElider : public DirectedDelegate {
public:
    using DirectedDelegate::DirectedDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        DirectedDelegate::initStyleOption(option, index);
        const bool clings_to_end = (index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0;
        option->textElideMode = clings_to_end ? Qt::ElideLeft : Qt::ElideRight;
    }
};

/// Scrolling the table must not change each choice that passes under the pointer.
class WheelPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool is_wheel = event->type() == QEvent::Wheel;
        if (is_wheel) {
            event->ignore();
        }
        return is_wheel;
    }
};

} // namespace

TextTable::TextTable(std::vector<TextColumn> columns, QWidget* parent)
    : TableView(parent), model_(new TextTableModel(this)) {
    setModel(model_);
    setItemDelegate(new FarEndElider(this));
    set_columns(std::move(columns));
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (const auto row = current_row()) {
            Q_EMIT row_chosen(*row);
        }
    });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT row_opened(static_cast<std::size_t>(index.row())); });
}

void TextTable::set_columns(std::vector<TextColumn> columns) {
    model_->reset(std::move(columns), 0, {});
    int section = 0;
    for (const TextColumn& column : model_->columns()) {
        horizontalHeader()->setSectionResizeMode(section,
                                                 column.width > 0 ? QHeaderView::Interactive : QHeaderView::Stretch);
        if (column.width > 0) {
            // A translated title may be longer than the one that the width was chosen for.
            setColumnWidth(section, std::max(column.width * fontMetrics().horizontalAdvance(u'0'),
                                             horizontalHeader()->sectionSizeHint(section)));
        }
        ++section;
    }
}

void TextTable::set_rows(std::size_t count, RowText text) {
    model_->reset(model_->columns(), count, std::move(text));
    scrollToTop();
}

void TextTable::set_rows(QList<QStringList> rows) {
    const auto count = static_cast<std::size_t>(rows.size());
    set_rows(count, [rows = std::move(rows)](std::size_t row) { return rows.at(static_cast<qsizetype>(row)); });
}

std::optional<std::size_t> TextTable::current_row() const {
    return currentIndex().isValid() ? std::optional(static_cast<std::size_t>(currentIndex().row())) : std::nullopt;
}

void TextTable::put_widget(std::size_t row, std::size_t column, QWidget* widget) {
    auto* frame = new QWidget;
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(3, 2, 3, 2);
    layout->addWidget(widget);
    widget->installEventFilter(new WheelPasser(widget));
    setIndexWidget(model_->index(static_cast<int>(row), static_cast<int>(column)), frame);
}

} // namespace verbena
