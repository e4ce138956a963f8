// The n-grams that set the two systems in focus apart.
#pragma once

#include "analysis/ngram_wins.h"
#include "comparing/state/compare_tab.h"

class QComboBox;
class QLabel;

namespace verbena {

class Segmented;

class PhrasesTab : public CompareTab {
    Q_OBJECT

public:
    explicit PhrasesTab(Standings& standings);

    TableChoice table() const override { return ReportPart::ngrams; }

protected:
    void compute() override;

private:
    /// One system's list.
    struct Side {
        QLabel* title;
        FigureTable* table;
    };

    Side make_side(const QString& id);
    void show_side(const Side& side, const OwnNgrams& ngrams, std::size_t owner, std::size_t rival);

    Segmented* kind_;
    QComboBox* length_;
    std::array<Side, 2> sides_;
};

} // namespace verbena
