// Probes every entry that passes the filter, and keeps a figure for each model that has had the same entries.
#pragma once

#include "learning/probing/probe_figures.h"
#include "learning/sandbox/model_view.h"

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace verbena {

class EmptyState;
class ProbeList;

class CorpusProbeView : public ModelView {
    Q_OBJECT

public:
    explicit CorpusProbeView(Sandbox& sandbox);

private:
    void ask(Question question) override;

    QWidget* make_figures();
    ProbeRequest request_for(const ModelSlot& model) const;
    void start();
    void take(std::shared_ptr<const Corpus> entries, std::vector<ProbeSurvey> surveys);
    void show_state();
    void open(const ProbePick& pick);

    QAction* start_;
    QActionGroup* exports_;
    QStackedWidget* stages_;
    EmptyState* invitation_;
    IntervalPlot* bars_;
    FigureTable* table_;
    QLabel* scope_;
    QLabel* caveat_;
    QWidget* figures_ = nullptr;
    ProbeList* list_;
    QPointer<Task> probing_;
    std::shared_ptr<const Corpus> entries_;
    std::vector<ProbeSurvey> surveys_;
};

} // namespace verbena
