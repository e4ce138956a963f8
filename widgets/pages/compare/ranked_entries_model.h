// The entries that pass the filter and have outputs, each with its score and how far the systems lie apart on it.
#pragma once

#include "pages/compare/standings.h"

#include <QAbstractTableModel>

namespace verbena {

/// What the entries are ranked by.
struct Ranking {
    MetricKind metric = MetricKind::chrf;
    /// The mean of the shown systems, if not set.
    std::optional<std::string> system;
};

class RankedEntriesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int number_column = 0;
    static constexpr int name_column = 1;
    static constexpr int score_column = 2;
    static constexpr int spread_column = 3;

    explicit RankedEntriesModel(const Standings& standings, QObject* parent = nullptr);

    void reload(const Ranking& ranking);

    EntryId entry_at(int row) const { return rows_.at(static_cast<std::size_t>(row)).id; }
    /// Invalid for an entry that is not listed.
    QModelIndex index_of(EntryId entry) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        EntryId id{};
        std::size_t number = 0;
        QString name;
        std::optional<double> score;
        std::optional<double> spread;
    };

    Row make_row(std::size_t position, std::span<const Contender> shown) const;

    const Standings* standings_;
    Ranking ranking_;
    std::vector<Row> rows_;
};

} // namespace verbena
