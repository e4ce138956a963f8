// One of the Compare page's views.
#pragma once

#include "actions/comparing/report.h"
#include "comparing/state/standings.h"
#include "controls/background_view.h"

class QStackedLayout;

namespace verbena {

class EmptyState;
class FigureTable;
class Plot;

/// One table of a report: a part, or the breakdown by a grouping.
using TableChoice = std::variant<ReportPart, Grouping>;

class CompareTab : public BackgroundView {
    Q_OBJECT

public:
    /// What an export should offer first.
    virtual TableChoice table() const = 0;
    /// The one in view; of several, the one that has the focus. Null if there is none.
    Plot* plot_in_view() const;

Q_SIGNALS:
    void entries_requested(const verbena::Visit& visit);
    /// One of its actions was chosen from a menu.
    void wants_to_be_seen();
    /// A plot came into view, or left it.
    void plots_changed();

protected:
    explicit CompareTab(Standings& standings);

    Standings& standings() const { return *standings_; }

    /// Call it once, with all that the tab shows.
    void set_content(QLayout* content);
    void show_content();
    /// In place of the content.
    void show_excuse(const QString& sentence);
    /// Null, with an excuse shown, while there are no scores.
    const Matchup* matchup_or_excuse();

    /// Names the table, and passes on its requests.
    FigureTable* adopt(FigureTable* figures, const QString& id, const QString& name) const;

private:
    Standings* standings_;
    QStackedLayout* layers_;
    EmptyState* excuse_;
};

/// Why `standings` has no matchup.
QString why_no_scores(const Standings& standings);

/// The parts that the Splits page makes; by subject, if it fixes none.
SplitSettings split_to_group_by(const Document& document);

} // namespace verbena
