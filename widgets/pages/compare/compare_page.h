// The Compare page: systems' scores in a table and in charts, and their outputs side by side.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QComboBox;
class QStackedWidget;
class QTabWidget;

namespace verbena {

enum class Breakdown : std::uint8_t;
class EmptyState;
class OutputsTab;
class PageHeading;
class ScoreChart;
class ScoreTable;
class Standings;
class SystemActions;

struct Ranking;

class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Document& document, QWidget* parent = nullptr);

    bool is_ready() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QComboBox* make_profile_chooser();
    QWidget* make_scores_tab();
    QWidget* make_breakdown_tab(Breakdown breakdown, const QString& id, const QString& title);
    ScoreChart* make_chart(Breakdown breakdown, const QString& id, const QString& title);
    void add_tab(QWidget* content, const QString& id, const QString& title);

    void show_state();
    void show_entries(const Filters& filter, const Ranking& ranking);
    ScoreChart* chart_in_view() const;

    Standings* standings_;
    PageHeading* heading_;

    ScoreTable* table_;
    SystemActions* system_actions_;
    QAction* export_chart_;
    OutputsTab* outputs_;
    QTabWidget* tabs_;
    EmptyState* empty_state_;
    QStackedWidget* stack_;
};

} // namespace verbena
