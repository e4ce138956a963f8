#include "comparing/reading/verdict_model.h"

#include "checking/checker.h"
#include "controls/verdicts.h"
#include "document/qt_text.h"
#include "style/colors.h"

#include <algorithm>

namespace verbena {

void VerdictModel::set_entry(const Entry& entry, const ShownTexts& texts) {
    std::vector<ShownText> all = texts.outputs;
    std::ranges::copy_if(texts.references, std::back_inserter(all),
                         [](const ShownText& reference) { return !reference.text.empty(); });
    const bool is_same = entry.id == entry_ && entry.triples == triples_ && !triples_.empty() &&
                         std::ranges::equal(all, texts_, {}, &ShownText::label, &ShownText::label);
    if (is_same) {
        texts_ = std::move(all);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        return;
    }
    beginResetModel();
    entry_ = entry.id;
    triples_ = entry.triples;
    texts_ = std::move(all);
    outputs_ = texts.outputs.size();
    endResetModel();
}

const ShownText* VerdictModel::checked_text_at(const QModelIndex& cell) const {
    const ShownText* shown = cell.column() > 0 ? &texts_.at(static_cast<std::size_t>(cell.column() - 1)) : nullptr;
    return shown != nullptr && shown->facts ? shown : nullptr;
}

QString VerdictModel::explanation_at(const QModelIndex& cell) const {
    const ShownText* shown = checked_text_at(cell);
    if (shown == nullptr) {
        return {};
    }
    const TripleCheck& check = shown->facts->triples.at(static_cast<std::size_t>(cell.row()));
    return tr("%1 in %2. %3").arg(verdict_title(check.verdict), shown->label, to_qt(check.reason));
}

int VerdictModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(triples_.size());
}

int VerdictModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(texts_.size()) + 1;
}

QVariant VerdictModel::data(const QModelIndex& index, int role) const {
    if (index.column() == 0) {
        return triple_cell(index, role);
    }
    const ShownText* shown = checked_text_at(index);
    if (shown == nullptr) {
        return {};
    }
    const auto triple = static_cast<std::size_t>(index.row());
    const Verdict verdict = shown->facts->triples.at(triple).verdict;
    switch (role) {
    case Qt::DisplayRole:
        return verdict_sign(verdict) + (shown->overridden.at(triple) ? "*" : "");
    case Qt::AccessibleTextRole:
        return explanation_at(index);
    case Qt::ToolTipRole:
        return plain_tooltip(explanation_at(index) + u'\n' +
                             (shown->overridden.at(triple) ? tr("Space or a double click brings back the check's.")
                                                           : tr("Space or a double click overrides it.")));
    case Qt::ForegroundRole:
        return verdict_ink(verdict);
    case Qt::BackgroundRole:
        return is_lacking(verdict) ? tint(verdict_ink(verdict)) : QVariant();
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    default:
        return {};
    }
}

QVariant VerdictModel::triple_cell(const QModelIndex& cell, int role) const {
    const Triple& triple = triple_at(cell);
    if (role == Qt::ToolTipRole) {
        return plain_tooltip(to_qt(to_text(triple)));
    }
    if (role != Qt::DisplayRole) {
        return role == Qt::AccessibleTextRole ? to_qt(to_text(triple)) : QVariant();
    }
    // The predicate and the object tell the rows apart, so the subject gives up its room to them.
    constexpr int longest_subject = 14;
    QString subject = to_qt(triple.subject);
    if (cell.row() > 0 && triple_at(cell.siblingAtRow(cell.row() - 1)).subject == triple.subject) {
        subject = QStringLiteral("…");
    } else if (subject.size() > longest_subject) {
        subject = subject.left(longest_subject - 1) + u'…';
    }
    return QStringList{subject, to_qt(triple.predicate), to_qt(triple.object)}.join(u" | ");
}

QVariant VerdictModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({})) {
        return {};
    }
    if (section == 0) {
        return role == Qt::DisplayRole ? tr("Triple") : QVariant();
    }
    const auto place = static_cast<std::size_t>(section - 1);
    switch (role) {
    case Qt::DisplayRole:
        return place < outputs_ ? QString::number(section) : tr("R%1").arg(place - outputs_ + 1);
    case Qt::ToolTipRole:
        return plain_tooltip(texts_.at(place).label);
    case Qt::AccessibleTextRole:
        return texts_.at(place).label;
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    default:
        return {};
    }
}

} // namespace verbena
