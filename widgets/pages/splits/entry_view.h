// The selected entry in its parts: the graph, the list that moves triples, and what a model makes of them.
#pragma once

#include "actions/splitting/whole_and_split.h"
#include "controls/background_view.h"
#include "corpus/own_parts.h"
#include "document/document.h"

class QLabel;

namespace verbena {

class PartGraph;
class PartList;
class TextTabs;

class EntrySplitView : public BackgroundView {
    Q_OBJECT

public:
    explicit EntrySplitView(Document& document);

    /// Empty for none. It is loaded when there is first something to say.
    void set_model(const std::string& model);

protected:
    void compute() override;

private:
    void lay_out();
    void follow_ended_run(std::size_t index);
    void follow_project(const Difference& difference);
    /// For when the model's earlier replies no longer answer what it would be asked.
    void start_over();
    void show_parts(const FactCheck* check);
    void take(const WholeAndSplit& said);
    void store(const TripleParts& parts);

    Document* document_;
    PartGraph* graph_;
    PartList* list_;
    QLabel* owner_;
    QAction* clear_;
    TextTabs* texts_;
    std::shared_ptr<ModelSession> session_;
    std::shared_ptr<PartSpeaker> speaker_;
    /// Of the entry that the speaker has spoken of.
    std::optional<std::int64_t> revision_;
    SplitPlan plan_;
};

} // namespace verbena
