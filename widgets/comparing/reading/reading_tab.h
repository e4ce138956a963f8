// The outputs side by side: a list of entries in a chosen order, beside the selected entry's texts.
#pragma once

#include "comparing/reading/entry_listing.h"
#include "comparing/state/compare_tab.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace verbena {

class EntryReader;
class ListedEntriesModel;
class NoteChooser;
class TableView;

class ReadingTab : public CompareTab {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    ReadingTab(Standings& standings, QWidget& page);

    TableChoice table() const override { return ReportPart::outputs; }

    /// Lists only the entries of `visit`, below a way back to the tab named `origin`. The filter stays as it is.
    void begin_visit(const Visit& visit, const QString& origin);
    void end_visit();

Q_SIGNALS:
    void back_requested();

protected:
    void compute() override;

private:
    void add_actions(QWidget& page);
    QWidget* make_visit_bar();
    QWidget* make_list();
    void show_visit(const QString& origin);
    Focus list_focus() const;
    std::vector<std::size_t> listed_positions() const;
    void start_over();
    void show_entries(ListingRequest request, std::vector<ListedEntry> entries);
    void show_selection();
    void step(int rows);

    std::optional<Visit> visit_;
    /// The next list begins at its top, whatever entry is selected.
    bool starts_over_ = false;
    QAction* back_ = nullptr;
    QAction* keep_ = nullptr;
    QWidget* visit_bar_ = nullptr;
    QWidget* filter_bar_;
    QLabel* visit_title_;
    QComboBox* order_;
    NoteChooser* notes_;
    ListedEntriesModel* model_;
    TableView* entries_;
    QLabel* count_;
    QStackedWidget* details_;
    EntryReader* reader_;
};

} // namespace verbena
