// A row for each system: whether it is shown, its scores, and what a reader of them should know.
#pragma once

#include "pages/compare/standings.h"

#include <QAbstractTableModel>

namespace verbena {

class ScoreTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int name_column = 0;
    static constexpr int first_metric_column = 1;
    static constexpr int outputs_column = first_metric_column + static_cast<int>(default_metrics.size());
    static constexpr int remarks_column = outputs_column + 1;

    /// True for the best score of a column.
    static constexpr int best_role = Qt::UserRole + 1;

    explicit ScoreTableModel(Standings& standings, QObject* parent = nullptr);

    const Contender& contender(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    static std::optional<MetricKind> metric_in(int column);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void rename_requested(const std::shared_ptr<const verbena::System>& system, const QString& name);

private:
    void reload();
    static QVariant name_cell(const Contender& row, int role);
    QVariant metric_cell(const Contender& row, MetricKind metric, int role) const;
    static QVariant outputs_cell(const Contender& row, int role);
    QString remarks_on(const Contender& row) const;
    bool is_best(const MetricScore& score) const;

    Standings* standings_;
    std::vector<Contender> rows_;
};

} // namespace verbena
