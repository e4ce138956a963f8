// The project's runs as a table, newest first.
#pragma once

#include "document/runs.h"

#include <QAbstractTableModel>

namespace verbena {

class RunsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { name_column, model_column, language_column, loss_column, state_column, column_count };

    explicit RunsModel(const Runs& runs, QObject* parent = nullptr);

    const RunFollower& run_at(int row) const;
    /// The metric that chooses the run's checkpoint, if one does.
    std::optional<MetricKind> metric_at(int row) const;
    /// Invalid if there is no such run.
    QModelIndex index_of(const fs::path& run) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        RunFollower follower;
        std::optional<TrainingJob> job;
    };

    void reload();
    void update_run(std::size_t position);
    static QString text_of(const Row& row, int column);

    const Runs* runs_;
    std::vector<Row> rows_;
};

} // namespace verbena
