// The corpus's terms and their translations into the document's language, as a table that stores what is typed.
#pragma once

#include "actions/prompting/dictionaries.h"
#include "document/document.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace verbena {

class DictionaryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { term_column, translation_column, example_column, uses_column, column_count };
    static constexpr int sort_role = Qt::UserRole;

    DictionaryModel(Document& document, QObject* parent);

    const std::vector<DictionaryRow>& rows() const { return rows_; }
    const DictionaryRow& row_at(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    void set_terms(std::vector<CorpusTerm> terms);

    /// Stores them as one edit.
    bool put(std::span<const TermTranslation> translations, Phrase title);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void rows_changed();

private:
    void reload();

    Document* document_;
    std::vector<CorpusTerm> terms_;
    std::vector<DictionaryRow> rows_;
};

enum class TermState : std::uint8_t { any, missing, machine };

/// Searches and sorts. A row that is edited stays in its place until the search changes.
class DictionaryFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit DictionaryFilter(DictionaryModel& model);

    void set_filter(const QString& search, TermState state);
    const DictionaryRow& row_at(int row) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    DictionaryModel* model_;
    std::string search_;
    TermState state_ = TermState::any;
};

} // namespace verbena
