#include "pages/compare/ranked_entries_model.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/compare/score_display.h"
#include "style/colors.h"

#include <algorithm>
#include <numeric>

namespace verbena {

RankedEntriesModel::RankedEntriesModel(const Standings& standings, QObject* parent)
    : QAbstractTableModel(parent), standings_(&standings) {}

void RankedEntriesModel::reload(const Ranking& ranking) {
    const Document& document = standings_->document();
    const std::vector<Contender> shown = standings_->shown();

    beginResetModel();
    ranking_ = ranking;
    rows_.clear();
    for (const std::size_t position : document.visible()) {
        const EntryId id = document.corpus().at(position).id;
        if (std::ranges::any_of(shown, [id](const Contender& one) { return one.system->outputs.contains(id); })) {
            rows_.push_back(make_row(position, shown));
        }
    }
    endResetModel();
}

RankedEntriesModel::Row RankedEntriesModel::make_row(std::size_t position, std::span<const Contender> shown) const {
    const Entry& entry = standings_->document().corpus().at(position);
    const Scoreboard& board = standings_->board();
    Row row{.id = entry.id, .number = position + 1, .name = entry_title(entry)};

    std::vector<double> scores;
    for (const Contender& contender : shown) {
        if (const std::optional<double> score = board.score_of(entry.id, contender.name(), ranking_.metric)) {
            scores.push_back(*score);
        }
    }
    if (scores.empty()) {
        return row;
    }
    row.score = ranking_.system ? board.score_of(entry.id, *ranking_.system, ranking_.metric)
                                : std::reduce(scores.begin(), scores.end()) / static_cast<double>(scores.size());
    if (scores.size() > 1) {
        row.spread = std::ranges::max(scores) - std::ranges::min(scores);
    }
    return row;
}

QModelIndex RankedEntriesModel::index_of(EntryId entry) const {
    const auto found = std::ranges::find(rows_, entry, &Row::id);
    return found != rows_.end() ? index(static_cast<int>(found - rows_.begin()), name_column) : QModelIndex();
}

int RankedEntriesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RankedEntriesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : spread_column + 1;
}

QVariant RankedEntriesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_.at(static_cast<std::size_t>(index.row()));
    switch (index.column()) {
    case number_column:
        if (role == Qt::ForegroundRole) {
            return muted_color();
        }
        return role == Qt::DisplayRole ? QString::number(row.number)
                                       : score_cell(static_cast<double>(row.number), role);
    case name_column:
        if (role == Qt::ToolTipRole) {
            return plain_tooltip(row.name);
        }
        return role == Qt::DisplayRole || role == sort_role ? row.name : QVariant();
    case score_column:
        return score_cell(row.score, role);
    default:
        return score_cell(row.spread, role);
    }
}

QVariant RankedEntriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (section == score_column) {
        return metric_header(ranking_.metric, role);
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("No."), tr("Entry"), {}, tr("Spread")}.value(section);
    }
    if (role == Qt::InitialSortOrderRole && section == spread_column) {
        return Qt::DescendingOrder;
    }
    if (role == Qt::ToolTipRole && section == spread_column) {
        return tr("The gap between the best and the worst system's score for the entry");
    }
    return section != name_column ? score_cell(std::nullopt, role) : QVariant();
}

} // namespace verbena
