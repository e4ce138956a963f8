#include "pages/compare/score_table.h"

#include "pages/compare/score_display.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

#include <algorithm>

namespace verbena {
namespace {

constexpr int most_rows_in_view = 8;

/// The star is only drawn, so that the cell still copies as a number.
class StarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(ScoreTableModel::best_role).toBool()) {
            option->text.prepend(u"★ ");
        }
    }
};

} // namespace

ScoreTable::ScoreTable(Standings& standings, QWidget* parent)
    : TableView(parent), model_(new ScoreTableModel(standings, this)), sorter_(new ScoreSorter(model_, this)) {
    setModel(sorter_);
    setItemDelegate(new StarDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("100.00") + 52);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ScoreTable::selected_system_changed);
    connect(sorter_, &ScoreSorter::modelReset, this, &ScoreTable::selected_system_changed);
    connect(sorter_, &ScoreSorter::modelReset, this, &ScoreTable::fit_rows);
    connect(this, &ScoreTable::activated, this, &ScoreTable::open_score);
    // Queued, since a new name resets the model whose editor is still open.
    connect(
        model_, &ScoreTableModel::rename_requested, this,
        [this](const std::shared_ptr<const System>& system, const QString& name) {
            Q_EMIT rename_requested(*system, name);
        },
        Qt::QueuedConnection);
    fit_rows();
}

std::optional<Contender> ScoreTable::selected_system() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(model_->contender(sorter_->mapToSource(rows.front()).row()));
}

void ScoreTable::edit_name() {
    edit(currentIndex().siblingAtColumn(ScoreTableModel::name_column));
}

QSize ScoreTable::sizeHint() const {
    const int rows = std::min(sorter_->rowCount(), most_rows_in_view);
    return {TableView::sizeHint().width(),
            horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2 * frameWidth()};
}

void ScoreTable::fit_rows() {
    const int names = sizeHintForColumn(ScoreTableModel::name_column) + 24;
    setColumnWidth(ScoreTableModel::name_column, std::clamp(names, 220, 380));
    updateGeometry();
}

void ScoreTable::open_score(const QModelIndex& cell) {
    const Contender row = model_->contender(sorter_->mapToSource(cell).row());
    if (const std::optional<MetricKind> metric = ScoreTableModel::metric_in(cell.column()); metric && row.is_shown) {
        Q_EMIT entries_requested({}, {.metric = *metric, .system = row.name()});
    }
}

} // namespace verbena
