#include "desk/queue_model.h"

#include "controls/two_line_delegate.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/icons.h"

#include <algorithm>
#include <unordered_set>

namespace verbena {
namespace {

QIcon state_icon(ReviewState state) {
    switch (state) {
    case ReviewState::edited:
        return colored_icon("pencil", muted_color());
    case ReviewState::needs_work:
        return colored_icon("warning", warning_color());
    case ReviewState::approved:
        return colored_icon("check", series_color(0));
    case ReviewState::rejected:
        return colored_icon("reject", error_color());
    case ReviewState::unreviewed:
        break;
    }
    return {};
}

} // namespace

QString state_text(ReviewState state) {
    return QStringList{QueueModel::tr("Not reviewed"), QueueModel::tr("Edited"), QueueModel::tr("Needs work"),
                       QueueModel::tr("Approved"), QueueModel::tr("Rejected")}
        .at(static_cast<int>(state));
}

QueueModel::QueueModel(const Desk& desk, QObject* parent) : QAbstractTableModel(parent), desk_(&desk) {
    connect(&desk, &Desk::ranked, this, &QueueModel::list_rows);
    connect(&desk, &Desk::states_changed, this, &QueueModel::follow_states);
    connect(&desk.document(), &Document::visible_changed, this, &QueueModel::list_rows);
}

void QueueModel::set_view(QueueView view) {
    view_ = view;
    list_rows();
}

void QueueModel::list_rows() {
    const Document& document = desk_->document();
    const Worklist& worklist = desk_->worklist();
    const bool is_filtered = document.visible().size() < document.corpus().size();
    std::unordered_set<EntryId> visible;
    for (const std::size_t position : is_filtered ? std::span(document.visible()) : std::span<const std::size_t>()) {
        visible.insert(document.corpus()[position].id);
    }
    beginResetModel();
    rows_.clear();
    for (std::size_t place = 0; place < worklist.size(); ++place) {
        if (is_in_view(worklist.state(place), view_) && (!is_filtered || visible.contains(worklist.key(place).entry))) {
            rows_.push_back(place);
        }
    }
    endResetModel();
}

void QueueModel::follow_states(const std::vector<std::size_t>& places) {
    for (const std::size_t place : places) {
        if (const std::optional<int> row = row_of_place(place)) {
            Q_EMIT dataChanged(index(*row, state_column), index(*row, text_column));
        } else if (is_in_view(desk_->worklist().state(place), view_)) {
            list_rows();
            return;
        }
    }
}

std::optional<int> QueueModel::row_of_place(std::size_t place) const {
    const auto found = std::ranges::lower_bound(rows_, place);
    return found != rows_.end() && *found == place ? std::optional(static_cast<int>(found - rows_.begin()))
                                                   : std::nullopt;
}

std::optional<int> QueueModel::row_of(const TextKey& key) const {
    const std::optional<std::size_t> place = desk_->worklist().place_of(key);
    return place ? row_of_place(*place) : std::nullopt;
}

std::optional<TextKey> QueueModel::neighbour_of(const TextKey& key, bool is_next) const {
    const std::size_t place = desk_->worklist().place_of(key).value_or(0);
    const auto [first, last] = std::ranges::equal_range(rows_, place);
    if (is_next ? last == rows_.end() : first == rows_.begin()) {
        return std::nullopt;
    }
    return desk_->worklist().key(is_next ? *last : *std::prev(first));
}

std::vector<TextKey> QueueModel::upcoming(const std::optional<TextKey>& key, std::size_t most) const {
    const Worklist& worklist = desk_->worklist();
    const std::optional<std::size_t> current = key ? worklist.place_of(*key) : std::nullopt;
    const auto start =
        current ? static_cast<std::size_t>(std::ranges::upper_bound(rows_, *current) - rows_.begin()) : 0;
    std::vector<TextKey> keys;
    for (std::size_t step = 0; step < rows_.size() && keys.size() < most; ++step) {
        const std::size_t place = rows_[(start + step) % rows_.size()];
        if (place != current && is_in_view(worklist.state(place), view_)) {
            keys.push_back(worklist.key(place));
        }
    }
    return keys;
}

std::optional<TextKey> QueueModel::next_after(const std::optional<TextKey>& key) const {
    const std::vector<TextKey> next = upcoming(key, 1);
    return next.empty() ? std::nullopt : std::optional(next.front());
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QString QueueModel::title_of(std::size_t place) const {
    const Document& document = desk_->document();
    const std::optional<std::size_t> position = document.project().position_of(desk_->worklist().key(place).entry);
    return position
               ? QStringLiteral("%1  %2").arg(QString::number(*position + 1), entry_title(document.corpus()[*position]))
               : QString();
}

QString QueueModel::reason_for(std::size_t place) const {
    const RankedText& rank = desk_->worklist().rank(place);
    if (rank.is_sample) {
        return tr("Drawn at random, to estimate what is left");
    }
    return rank.reason.empty() ? tr("No check has found anything") : to_qt(rank.reason);
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    // Between a new worklist and its signal, the rows may point past it.
    if (!index.isValid() || rows_[static_cast<std::size_t>(index.row())] >= desk_->worklist().size()) {
        return {};
    }
    const std::size_t place = rows_[static_cast<std::size_t>(index.row())];
    const ReviewState state = desk_->worklist().state(place);
    if (index.column() == state_column) {
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
            return state_text(state);
        }
        return role == Qt::DecorationRole ? state_icon(state) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return title_of(place);
    case TwoLineDelegate::detail_role:
        return reason_for(place);
    case Qt::ToolTipRole:
        return plain_tooltip(reason_for(place));
    default:
        return {};
    }
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool is_title = orientation == Qt::Horizontal && role == Qt::DisplayRole;
    return is_title ? QStringList{tr("State"), tr("Text")}.value(section) : QVariant();
}

} // namespace verbena
