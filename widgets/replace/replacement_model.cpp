#include "replace/replacement_model.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/colors.h"

#include <algorithm>

namespace verbena {
namespace {

QString place_text(const Replacement& row) {
    if (row.place.area == Area::text) {
        return language_text(row.language);
    }
    const QString pattern =
        row.place.area == Area::triple ? ReplacementModel::tr("Triple %1") : ReplacementModel::tr("Link %1");
    return pattern.arg(row.place.index + 1);
}

} // namespace

void ReplacementModel::set_rows(std::vector<Replacement> rows) {
    std::vector<Standing> standings;
    standings.reserve(rows.size());
    for (const Replacement& row : rows) {
        standings.push_back({.place = place_text(row), .is_ticked = !row.objection});
    }
    set_rows(std::move(rows), std::move(standings));
}

void ReplacementModel::set_rows(std::vector<Replacement> rows, std::vector<Standing> standings) {
    beginResetModel();
    rows_ = std::move(rows);
    standings_ = std::move(standings);
    endResetModel();
}

QString ReplacementModel::cell_text(const QModelIndex& index) const {
    const Replacement& row = row_at(index);
    switch (index.column()) {
    case entry_column:
        return QString::number(row.position + 1);
    case place_column:
        return standings_[static_cast<std::size_t>(index.row())].place;
    case before_column:
        return to_qt(row.before);
    default:
        return row.objection ? to_qt(*row.objection) : to_qt(row.after.text);
    }
}

const Replacement& ReplacementModel::row_at(const QModelIndex& index) const {
    return rows_.at(static_cast<std::size_t>(index.row()));
}

void ReplacementModel::tick_all(bool ticks) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        standings_[row].is_ticked = ticks && !rows_[row].objection;
    }
    if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, entry_column), index(rowCount() - 1, entry_column));
    }
}

std::size_t ReplacementModel::count_ticked() const {
    return static_cast<std::size_t>(std::ranges::count(standings_, true, &Standing::is_ticked));
}

std::vector<Replacement> ReplacementModel::ticked() const {
    std::vector<Replacement> kept;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (is_ticked(row)) {
            kept.push_back(rows_[row]);
        }
    }
    return kept;
}

int ReplacementModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ReplacementModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant ReplacementModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::CheckStateRole && has_tick_box(index)) {
        return static_cast<int>(is_ticked(static_cast<std::size_t>(index.row())) ? Qt::Checked : Qt::Unchecked);
    }
    if (role == Qt::ForegroundRole && index.column() == after_column && row_at(index).objection) {
        return error_color();
    }
    if (role == Qt::ToolTipRole) {
        return plain_tooltip(cell_text(index));
    }
    return role == Qt::DisplayRole ? cell_text(index) : QVariant();
}

QVariant ReplacementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Entry"), tr("Where"), tr("Before"), tr("After")}.value(section);
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags ReplacementModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, has_tick_box(index));
}

bool ReplacementModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !has_tick_box(index)) {
        return false;
    }
    standings_[static_cast<std::size_t>(index.row())].is_ticked = value.toInt() == Qt::Checked;
    Q_EMIT dataChanged(index, index);
    return true;
}

bool ReplacementModel::has_tick_box(const QModelIndex& index) const {
    return index.isValid() && index.column() == entry_column && !row_at(index).objection;
}

} // namespace verbena
