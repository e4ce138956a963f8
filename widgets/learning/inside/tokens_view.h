// Each token of the text with its probability, and for one of them, the tokens that could be forced in its place.
#pragma once

#include "actions/inside/insight.h"

#include <QWidget>

namespace verbena {

class IntervalPlot;
class Plot;
class TokenFlow;

class TokensView : public QWidget {
    Q_OBJECT

public:
    TokensView();

    /// It selects the last token that was forced, or else the one that the model was least sure of.
    void set_insight(const std::shared_ptr<const Insight>& insight);
    /// The one that has the focus, or else the tokens.
    Plot& plot() const;

Q_SIGNALS:
    void opening_chosen(const verbena::Tokens& opening);

private:
    void select(std::size_t place);
    void force(std::size_t alternative);
    void force_runner_up();

    std::shared_ptr<const Insight> insight_;
    std::size_t selected_ = 0;
    TokenFlow* tokens_;
    IntervalPlot* alternatives_;
    QAction* force_;
};

} // namespace verbena
