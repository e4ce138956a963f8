#include "comparing/reading/listed_entries_model.h"

#include "comparing/state/score_display.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/icons.h"

#include <algorithm>

namespace verbena {

ListedEntriesModel::ListedEntriesModel(const Standings& standings, QObject* parent)
    : QAbstractTableModel(parent), standings_(&standings) {
    connect(standings_, &Standings::notes_changed, this, [this] {
        if (!entries_.empty()) {
            Q_EMIT dataChanged(index(0, name_column), index(rowCount({}) - 1, name_column));
        }
    });
}

void ListedEntriesModel::set_entries(ListingRequest request, std::vector<ListedEntry> entries) {
    beginResetModel();
    request_ = std::move(request);
    entries_ = std::move(entries);
    endResetModel();
}

QModelIndex ListedEntriesModel::index_of(EntryId entry) const {
    const auto found = std::ranges::find(entries_, entry, &ListedEntry::id);
    return found != entries_.end() ? index(static_cast<int>(found - entries_.begin()), name_column) : QModelIndex();
}

int ListedEntriesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int ListedEntriesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant ListedEntriesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ListedEntry& listed = entries_.at(static_cast<std::size_t>(index.row()));
    if (index.column() == name_column) {
        return name_cell(listed, role);
    }
    if (role == Qt::TextAlignmentRole) {
        return number_alignment;
    }
    if (index.column() == number_column && role == Qt::ForegroundRole) {
        return muted_color();
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == number_column) {
        return QString::number(listed.position + 1);
    }
    return listed.value && is_by_difference(request_.order) ? difference_text(*listed.value) : score_text(listed.value);
}

QVariant ListedEntriesModel::name_cell(const ListedEntry& listed, int role) const {
    const EntryNotes& notes = standings_->notebook().of(listed.id);
    const Entry& entry = request_.corpus->at(listed.position);
    switch (role) {
    case Qt::DisplayRole:
        return entry_title(entry);
    case Qt::ToolTipRole:
        return plain_tooltip((entry_title(entry) + u'\n' + to_qt(notes.note)).trimmed());
    case Qt::DecorationRole:
        if (notes.is_starred) {
            return colored_icon("star", warning_color());
        }
        return notes.empty() ? QVariant() : themed_icon("pencil");
    default:
        return {};
    }
}

QVariant ListedEntriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("No."), tr("Entry"), order_column_title(request_.order, request_.focus.metric)}.value(
            section);
    }
    if (role == Qt::ToolTipRole && section == value_column) {
        return plain_tooltip(order_explanation(request_.order, request_.focus));
    }
    return role == Qt::TextAlignmentRole && section != name_column ? number_alignment : QVariant();
}

} // namespace verbena
