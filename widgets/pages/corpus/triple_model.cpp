#include "pages/corpus/triple_model.h"

#include "document/qt_text.h"
#include "editing/entry_edits.h"
#include "editing/triple_rows.h"

#include <QMimeData>

#include <array>

namespace verbena {
namespace {

constexpr auto dragged_rows_type = "application/x-verbena-triple-rows";

std::string Triple::* triple_part(int column) {
    static constexpr std::array parts{&Triple::subject, &Triple::predicate, &Triple::object};
    return parts.at(static_cast<std::size_t>(column));
}

} // namespace

TripleModel::TripleModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(&document) {
    connect(&document, &Document::selection_changed, this, &TripleModel::follow_document);
    connect(&document, &Document::changed, this, &TripleModel::follow_document);
    follow_document();
}

void TripleModel::follow_document() {
    const Entry* entry = document_->selected_entry();
    const auto id = entry != nullptr ? std::optional(entry->id) : std::nullopt;
    std::vector<Triple> triples = entry != nullptr ? entry->triples : std::vector<Triple>();
    if (id != entry_ || triples.size() != triples_.size()) {
        beginResetModel();
        entry_ = id;
        triples_ = std::move(triples);
        endResetModel();
    } else if (triples != triples_) {
        triples_ = std::move(triples);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, column_count - 1));
    }
}

bool TripleModel::store(Phrase title, std::vector<Triple> triples) {
    return entry_ &&
           document_->edit_entry(*entry_, title, [&](Entry& entry) { edit_triples(entry, std::move(triples)); });
}

bool TripleModel::add_below(int row) {
    std::vector<Triple> triples = triples_;
    const std::string subject = row >= 0 ? triples.at(static_cast<std::size_t>(row)).subject : "subject";
    triples.insert(triples.begin() + (row + 1), {.subject = subject, .predicate = "predicate", .object = "object"});
    return store(phrase("Add triple"), std::move(triples));
}

bool TripleModel::remove(int row) {
    std::vector<Triple> triples = triples_;
    triples.erase(triples.begin() + row);
    return store(phrase("Remove triple"), std::move(triples));
}

bool TripleModel::move(const std::set<int>& rows, int before) {
    std::vector<Triple> moved;
    moved.reserve(rows.size());
    for (const int row : rows) {
        moved.push_back(triples_.at(static_cast<std::size_t>(row)));
    }
    return splice(phrase("Move triple"), rows, moved, before);
}

bool TripleModel::paste(const std::string& lines, int before, const std::set<int>& replaced) {
    try {
        const std::vector<Triple> pasted = triples_in_rows(lines, Message(phrase("The clipboard")));
        return !pasted.empty() && splice(phrase("Paste triples"), replaced, pasted, before);
    } catch (const Error& mistake) {
        Q_EMIT document_->announced(to_qt(mistake.message()), Severity::warning);
        return false;
    }
}

bool TripleModel::splice(Phrase title, const std::set<int>& removed, const std::vector<Triple>& added, int before) {
    std::vector<Triple> triples;
    int first_row = 0;
    for (int row = 0; row < rowCount(); ++row) {
        if (!removed.contains(row)) {
            triples.push_back(triples_[static_cast<std::size_t>(row)]);
            first_row += row < before ? 1 : 0;
        }
    }
    triples.insert(triples.begin() + first_row, added.begin(), added.end());
    if (!store(title, std::move(triples))) {
        return false;
    }
    Q_EMIT placed(first_row, static_cast<int>(added.size()));
    return true;
}

int TripleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(triples_.size());
}

int TripleModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant TripleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const QString text = to_qt(triples_.at(static_cast<std::size_t>(index.row())).*triple_part(index.column()));
    return role == Qt::ToolTipRole ? plain_tooltip(text) : text;
}

QVariant TripleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Subject"), tr("Predicate"), tr("Object")}.value(section);
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags TripleModel::flags(const QModelIndex& index) const {
    // Drops go between rows, never onto one.
    return index.isValid() ? QAbstractTableModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
                           : Qt::ItemFlags(Qt::ItemIsDropEnabled);
}

bool TripleModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    if (value == data(index, role)) {
        return true;
    }
    std::vector<Triple> triples = triples_;
    triples.at(static_cast<std::size_t>(index.row())).*triple_part(index.column()) = value.toString().toStdString();
    return store(phrase("Edit triple"), std::move(triples));
}

QStringList TripleModel::mimeTypes() const {
    return {dragged_rows_type};
}

QMimeData* TripleModel::mimeData(const QModelIndexList& indexes) const {
    QByteArrayList rows;
    for (const QModelIndex& cell : indexes) {
        rows.append(QByteArray::number(cell.row()));
    }
    auto* dragged = new QMimeData;
    dragged->setData(dragged_rows_type, rows.join(' '));
    return dragged;
}

bool TripleModel::dropMimeData(const QMimeData* dropped, Qt::DropAction /*action*/, int row, int /*column*/,
                               const QModelIndex& /*parent*/) {
    std::set<int> rows;
    for (const QByteArray& number : dropped->data(dragged_rows_type).split(' ')) {
        rows.insert(number.toInt());
    }
    // Another writer may have removed triples during the drag.
    return *rows.rbegin() < rowCount() && move(rows, row < 0 ? rowCount() : row);
}

} // namespace verbena
