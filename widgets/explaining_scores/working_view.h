// The four scores of one text, the steps that lead to the chosen one, and the texts as the chosen step counts them.
#pragma once

#include "actions/explaining/worked_scores.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace verbena {

class ExhibitView;
class TextTable;

class WorkingView : public QWidget {
    Q_OBJECT

public:
    WorkingView();

    /// Keeps the chosen metric and step.
    void show_scores(WorkedScores scores);
    /// Says why there is nothing to show.
    void show_failure(const QString& reason);

private:
    /// Null if the chosen metric has no score.
    const WorkedScore* chosen() const;
    void show_steps(std::size_t step);
    void show_step(std::size_t step);

    WorkedScores scores_;
    QButtonGroup* metrics_;
    TextTable* steps_;
    ExhibitView* exhibit_;
    QLabel* remarks_;
};

} // namespace verbena
