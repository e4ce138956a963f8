// One entry's references, and below them each shown system's output with its scores.
#pragma once

#include "pages/compare/standings.h"

#include <QAbstractTableModel>

namespace verbena {

class EntryTextsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int source_column = 0;
    static constexpr int text_column = 1;
    static constexpr int first_metric_column = 2;

    explicit EntryTextsModel(const Standings& standings, QObject* parent = nullptr);

    void reload(const Entry* entry);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString source;
        QString text;
        /// Not set for a reference.
        std::optional<std::size_t> color;
        /// The text is ours, and stands in for a missing one.
        bool is_note = false;
        /// The entry was edited after the text was made.
        bool is_outdated = false;
        QStringList parts;
        std::array<std::optional<double>, default_metrics.size()> scores;
    };

    void add_references(const Entry& entry);
    void add_output(const Entry& entry, const Contender& contender);
    static QVariant text_cell(const Row& row, int role);

    const Standings* standings_;
    std::vector<Row> rows_;
};

} // namespace verbena
