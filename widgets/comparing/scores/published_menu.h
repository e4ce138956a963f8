// Chooses which published results are drawn beside the scores.
#pragma once

#include "charts/interval_plot.h"
#include "comparing/state/standings.h"

#include <QMenu>

namespace verbena {

class PublishedMenu : public QMenu {
    Q_OBJECT

public:
    PublishedMenu(Standings& standings, QWidget* parent);

private:
    void list_results();

    Standings* standings_;
};

/// The chosen results that have the matchup's metric. One that cannot be compared with it says so.
std::vector<ReferenceLine> published_lines(const Matchup& matchup, const QStringList& chosen);

} // namespace verbena
