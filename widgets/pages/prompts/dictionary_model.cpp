#include "pages/prompts/dictionary_model.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "prompts/wording.h"
#include "style/colors.h"
#include "style/icons.h"
#include "text/folding.h"

#include <algorithm>

namespace verbena {
namespace {

QString example_text(const CorpusTerm& term) {
    if (term.uses == 0) {
        return DictionaryModel::tr("Not in this corpus");
    }
    const QString triple = to_qt(with_spaces(to_text(term.example)));
    return term.kind == TermKind::category ? DictionaryModel::tr("Category of: %1").arg(triple) : triple;
}

QString dictionary_cell(const DictionaryRow& row, int column) {
    switch (column) {
    case DictionaryModel::term_column:
        return to_qt(row.term.term);
    case DictionaryModel::translation_column:
        return to_qt(row.translation);
    case DictionaryModel::uses_column:
        return count_text(row.term.uses);
    default:
        return example_text(row.term);
    }
}

/// What a search looks at, so that `part of` finds `isPartOf`.
std::string searched_form(std::string_view text) {
    return letters_of(fold(text));
}

} // namespace

DictionaryModel::DictionaryModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(&document) {
    connect(&document, &Document::language_changed, this, &DictionaryModel::reload);
    connect(&document, &Document::changed, this, [this](const Difference& difference) {
        if (!difference.names_of(ItemKind::dictionary).empty()) {
            reload();
        }
    });
}

void DictionaryModel::set_terms(std::vector<CorpusTerm> terms) {
    terms_ = std::move(terms);
    reload();
}

void DictionaryModel::reload() {
    std::vector<DictionaryRow> rows;
    try {
        rows = dictionary_rows(dictionary_of(document_->project(), document_->language()), terms_);
    } catch (const Error& error) {
        document_->announce_error(to_qt(error.message()));
    }
    const auto term_of = [](const DictionaryRow& row) -> const std::string& { return row.term.term; };
    // A reset would take the user's place in the table away.
    if (!rows.empty() && std::ranges::equal(rows, rows_, {}, term_of, term_of)) {
        rows_ = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, column_count - 1));
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
    Q_EMIT rows_changed();
}

bool DictionaryModel::put(std::span<const TermTranslation> translations, Phrase title) {
    try {
        return document_->apply(
            put_translations(document_->project(), document_->language(), translations, Message(title)));
    } catch (const Error& error) {
        document_->announce_error(to_qt(error.message()));
        return false;
    }
}

int DictionaryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int DictionaryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant DictionaryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const DictionaryRow& row = row_at(index.row());
    const int column = index.column();
    const bool is_unchecked = column == translation_column && row.is_machine;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return dictionary_cell(row, column);
    case sort_role:
        return column == uses_column ? QVariant::fromValue(static_cast<qulonglong>(row.term.uses))
                                     : dictionary_cell(row, column);
    case Qt::ToolTipRole:
        return plain_tooltip(is_unchecked ? tr("A model filled this in, and nobody has edited or accepted it.")
                                          : dictionary_cell(row, column));
    case Qt::DecorationRole:
        return is_unchecked ? colored_icon("generate", warning_color()) : QVariant();
    case Qt::ForegroundRole:
        return column == example_column ? muted_color() : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == uses_column ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default:
        return {};
    }
}

QVariant DictionaryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::ToolTipRole && section == uses_column) {
        return tr("The triples with this predicate, or the entries in this category. Double-click one to see them.");
    }
    if (role == Qt::TextAlignmentRole && section == uses_column) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    const QStringList titles{tr("Term"), tr("Translation"), tr("Example"), tr("Uses")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Qt::ItemFlags DictionaryModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == translation_column);
}

bool DictionaryModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || index.column() != translation_column) {
        return false;
    }
    const DictionaryRow& row = row_at(index.row());
    const TermTranslation typed{.term = row.term.term, .text = value.toString().toStdString()};
    // Passing through a cell is not checking it.
    return typed.text == row.translation || put({&typed, 1}, phrase("Edit dictionary"));
}

DictionaryFilter::DictionaryFilter(DictionaryModel& model) : QSortFilterProxyModel(&model), model_(&model) {
    setSourceModel(&model);
    setDynamicSortFilter(false);
    setSortRole(DictionaryModel::sort_role);
    setSortCaseSensitivity(Qt::CaseInsensitive);
}

void DictionaryFilter::set_filter(const QString& search, TermState state) {
    search_ = searched_form(search.toStdString());
    state_ = state;
    invalidate();
}

const DictionaryRow& DictionaryFilter::row_at(int row) const {
    return model_->row_at(mapToSource(index(row, 0)).row());
}

bool DictionaryFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    const auto& [term, translation, is_machine] = model_->row_at(row);
    const auto matches = [this](std::string_view text) {
        return searched_form(text).find(search_) != std::string::npos;
    };
    const bool is_in_state =
        state_ == TermState::any || (state_ == TermState::missing ? translation.empty() : is_machine);
    return is_in_state && (search_.empty() || matches(term.term) || matches(translation));
}

} // namespace verbena
