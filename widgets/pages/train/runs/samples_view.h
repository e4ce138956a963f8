// What each checkpoint of a run wrote for a few dev inputs, under the input and a reference.
#pragma once

#include "controls/background_view.h"
#include "jobs/run_follower.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace verbena {

class TextTable;

class SamplesView : public BackgroundView {
    Q_OBJECT

public:
    explicit SamplesView(Tasks& tasks);

    void show_run(const RunFollower& run);

private:
    void compute() override;
    void list_inputs(std::vector<Sample> inputs);
    void show_outputs();

    QStackedLayout* faces_;
    QComboBox* input_;
    TextTable* outputs_;
    fs::path run_;
    std::vector<Checkpointed> checkpoints_;
    std::vector<Sample> inputs_;
};

} // namespace verbena
