// The outputs side by side: a list of entries that sorts by score, beside the selected entry's texts.
#pragma once

#include "pages/compare/ranked_entries_model.h"

#include <QSplitter>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace verbena {

class EntryOutputs;
class ScoreSorter;
class TableView;

class OutputsTab : public QSplitter {
    Q_OBJECT

public:
    explicit OutputsTab(const Standings& standings, QWidget* parent = nullptr);

    /// Sets the document's filter, and puts the entries with the worst scores first.
    void show_worst(const Filters& filter, const Ranking& ranking);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_list();
    void list_systems();
    void reload();
    void show_selection();
    void select_first();

    const Standings* standings_;
    QComboBox* metric_;
    QComboBox* system_;
    RankedEntriesModel* model_;
    ScoreSorter* sorter_;
    TableView* entries_;
    QLabel* count_;
    QStackedWidget* details_;
    EntryOutputs* outputs_;
};

} // namespace verbena
