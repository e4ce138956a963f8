#include "pages/train/runs/samples_view.h"

#include "actions/inspecting/run_story.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QStackedLayout>

#include <ranges>

namespace verbena {

SamplesView::SamplesView(Tasks& tasks)
    : BackgroundView(tasks),
      faces_(new QStackedLayout(this)),
      input_(named(new QComboBox, "sample_input", tr("The dev input"))),
      outputs_(named(new TextTable({{.title = tr("Written by"), .width = 16}, {.title = tr("Text")}}), "sample_outputs",
                     tr("What each checkpoint wrote"))) {
    input_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    outputs_->setWordWrap(true);
    outputs_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(input_);
    column->addWidget(outputs_, 1);
    faces_->addWidget(new EmptyState({}, tr("At each checkpoint, a run writes texts for a few dev entries. They show "
                                            "here, so that you can read how the model improves.")));
    faces_->addWidget(content);
    connect(input_, &QComboBox::activated, this, &SamplesView::show_outputs);
}

void SamplesView::show_run(const RunFollower& run) {
    const std::vector<Checkpointed>& checkpoints = run.status().checkpoints;
    if (run.run().path() != run_ ||
        !std::ranges::equal(checkpoints, checkpoints_, {}, &Checkpointed::step, &Checkpointed::step)) {
        run_ = run.run().path();
        checkpoints_ = checkpoints;
        outdate();
    }
}

void SamplesView::compute() {
    const std::size_t count = checkpoints_.empty() ? 0 : checkpoints_.back().sample_outputs.size();
    work_out([run = RunFolder(run_), count](const Monitor& /*monitor*/) { return sample_inputs_of(run, count); },
             [this](std::vector<Sample> inputs) { list_inputs(std::move(inputs)); });
}

void SamplesView::list_inputs(std::vector<Sample> inputs) {
    if (inputs != inputs_) {
        inputs_ = std::move(inputs);
        input_->clear();
        for (const Sample& input : inputs_) {
            input_->addItem(to_qt(input.source).simplified());
        }
    }
    faces_->setCurrentIndex(inputs_.empty() ? 0 : 1);
    if (!inputs_.empty()) {
        show_outputs();
    }
}

void SamplesView::show_outputs() {
    const auto index = static_cast<std::size_t>(input_->currentIndex());
    input_->setToolTip(plain_tooltip(to_qt(inputs_.at(index).source)));
    QList<QStringList> rows{{tr("The reference"), to_qt(inputs_.at(index).target)}};
    for (const Checkpointed& checkpoint : std::views::reverse(checkpoints_)) {
        if (index < checkpoint.sample_outputs.size()) {
            rows.append({tr("Step %1").arg(count_text(static_cast<std::size_t>(checkpoint.step))),
                         to_qt(checkpoint.sample_outputs[index])});
        }
    }
    outputs_->set_rows(rows);
}

} // namespace verbena
