#include "controls/entry_list_model.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/colors.h"

#include <algorithm>

namespace verbena {
namespace {

QString triples_tooltip(const Entry& entry) {
    QStringList lines;
    for (const Triple& triple : entry.triples) {
        lines.append(to_qt(triple.subject + " | " + triple.predicate + " | " + triple.object));
    }
    return plain_tooltip(lines.join(u'\n'));
}

QString predicates_text(const Entry& entry) {
    QStringList predicates;
    for (const Triple& triple : entry.triples) {
        predicates.append(to_qt(triple.predicate));
    }
    return predicates.join(", ");
}

QVariant column_alignment(int column) {
    const Qt::Alignment side = column == EntryListModel::title_column ? Qt::AlignLeft : Qt::AlignRight;
    return (side | Qt::AlignVCenter).toInt();
}

} // namespace

EntryListModel::EntryListModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(&document), positions_(document.visible()) {
    connect(&document, &Document::visible_changed, this, [this] {
        beginResetModel();
        positions_ = document_->visible();
        endResetModel();
    });
    connect(&document, &Document::changed, this, &EntryListModel::redraw);
    connect(&document, &Document::language_changed, this, &EntryListModel::redraw);
}

EntryId EntryListModel::id_at(int row) const {
    return document_->corpus().at(positions_.at(static_cast<std::size_t>(row))).id;
}

QModelIndex EntryListModel::selected_index() const {
    const auto position = document_->selected_position();
    const auto found = position ? std::ranges::find(positions_, *position) : positions_.end();
    return found != positions_.end() ? index(static_cast<int>(found - positions_.begin()), title_column)
                                     : QModelIndex();
}

int EntryListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(positions_.size());
}

int EntryListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant EntryListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    // Views may ask between the removal of entries and the reset that follows it.
    const std::size_t position = positions_.at(static_cast<std::size_t>(index.row()));
    if (position >= document_->corpus().size()) {
        return {};
    }
    const Entry& entry = document_->corpus()[position];
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{QString::number(position + 1), entry_title(entry), QString::number(entry.triples.size()),
                           QString::number(references_of(entry, document_->language()).size())}
            .at(index.column());
    case detail_role:
        return index.column() == title_column ? predicates_text(entry) : QVariant();
    case Qt::ToolTipRole:
        return triples_tooltip(entry);
    case Qt::TextAlignmentRole:
        return column_alignment(index.column());
    case Qt::ForegroundRole:
        return index.column() == title_column ? QVariant() : muted_color();
    default:
        return {};
    }
}

QVariant EntryListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("No."), tr("Entry"), tr("Triples"), tr("Texts")}.value(section);
    case Qt::ToolTipRole:
        return section == texts_column ? plain_tooltip(tr("Texts in %1").arg(language_text(document_->language())))
                                       : QVariant();
    case Qt::TextAlignmentRole:
        return column_alignment(section);
    default:
        return {};
    }
}

void EntryListModel::redraw() {
    if (!positions_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, column_count - 1));
    }
}

} // namespace verbena
