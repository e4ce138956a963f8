// The five criteria, each with a slider and a field for its number.
#pragma once

#include "ratings/rating.h"

#include <QWidget>

class QLineEdit;

namespace verbena {

using CriterionScores = ByCriterion<std::optional<int>>;

/// A score is typed, or moved by Up and Down. Enter goes on to the next criterion.
class ScoreForm : public QWidget {
    Q_OBJECT

public:
    explicit ScoreForm(QWidget* parent = nullptr);

    CriterionScores scores() const;
    void set_scores(const CriterionScores& scores);
    /// The first criterion without a score, or else the first of all.
    void focus_first_open();

Q_SIGNALS:
    /// The user has settled on a score.
    void edited();
    /// Enter was pressed on the last criterion.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* make_row(Criterion criterion);
    bool take_key(Criterion criterion, const QKeyEvent& key);
    void focus_on(Criterion criterion);

    ByCriterion<QLineEdit*> fields_;
};

} // namespace verbena
