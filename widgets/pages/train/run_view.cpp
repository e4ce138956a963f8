#include "pages/train/run_view.h"

#include "charts/line_chart.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/train/run_wording.h"

#include <QBoxLayout>
#include <QProgressBar>

#include <cmath>

namespace verbena {
namespace {

constexpr std::size_t training_line = 0;
constexpr std::size_t dev_line = 1;

/// A value under its caption.
QWidget* figure(QLabel* value, const QString& id, const QString& caption, const QString& explanation) {
    value->setObjectName(id);
    auto* block = new QWidget;
    block->setToolTip(plain_tooltip(explanation));
    auto* column = new QVBoxLayout(block);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ElidedLabel(caption, TextRole::muted));
    column->addWidget(value);
    return block;
}

QLabel* figure_label() {
    return new ElidedLabel({}, TextRole::section);
}

QString rounded_text(double number) {
    return count_text(std::isfinite(number) ? static_cast<std::size_t>(std::llround(std::max(number, 0.0))) : 0);
}

QString step_text(std::int64_t step) {
    return count_text(static_cast<std::size_t>(step));
}

void show_if_any(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace

RunView::RunView(QWidget* parent)
    : QWidget(parent),
      step_(figure_label()),
      loss_(figure_label()),
      dev_loss_(figure_label()),
      dev_score_(figure_label()),
      speed_(figure_label()),
      time_(figure_label()),
      progress_(named(new QProgressBar, "run_progress", tr("Progress of the run"))),
      failure_(plain_paragraph({}, TextRole::error)),
      notices_(plain_paragraph({}, TextRole::warning)),
      chart_(named(new LineChart(tr("Step"), tr("Loss")), "loss_chart", tr("Training and dev loss"))),
      score_chart_(named(new LineChart(tr("Step"), tr("Score")), "dev_score_chart", tr("Dev score"))) {
    score_chart_->add_line(tr("Dev score"), LineChart::Style::marked);
    chart_->add_line(tr("Training loss"), LineChart::Style::plain);
    chart_->add_line(tr("Dev loss"), LineChart::Style::marked);
    progress_->setTextVisible(false);
    failure_->setObjectName("run_failure");
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notices_->setObjectName("run_notices");
    notices_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* figures = new QHBoxLayout;
    figures->addWidget(figure(step_, "step", tr("Step"), tr("In a step, the model learns from one batch of texts.")),
                       5);
    figures->addWidget(figure(loss_, "loss", tr("Training loss"),
                              tr("How badly the model predicts the texts that it learns from. Lower is better.")),
                       4);
    figures->addWidget(figure(dev_loss_, "dev_loss", tr("Best dev loss"),
                              tr("How badly the model predicts texts that are new to it. The run keeps the model as "
                                 "it was when this was lowest.")),
                       4);
    figures->addWidget(figure(dev_score_, "dev_score", tr("Best dev score"),
                              tr("The score of the model's texts for the dev entries. The run keeps the model as it "
                                 "was when this was best.")),
                       6);
    figures->addWidget(figure(speed_, "speed", tr("Speed"), tr("A token is a word or a piece of one.")), 5);
    figures->addWidget(figure(time_, "time", tr("Time"), tr("Training goes on if the window is closed.")), 5);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(figures);
    column->addWidget(progress_);
    column->addWidget(failure_);
    column->addWidget(notices_);
    auto* charts = new QHBoxLayout;
    charts->addWidget(chart_, 3);
    charts->addWidget(score_chart_, 2);
    column->addLayout(charts, 1);
}

void RunView::show_status(const RunStatus& status, std::optional<MetricKind> metric) {
    show_figures(status);
    show_messages(status);
    show_losses(status);
    show_scores(status, metric);
}

void RunView::show_figures(const RunStatus& status) {
    const bool is_running = is_active(status.state);
    const Trained last = status.steps.empty() ? Trained() : status.steps.back();
    progress_->setVisible(is_running);
    progress_->setMaximum(static_cast<int>(last.total_steps));
    progress_->setValue(static_cast<int>(last.step));
    dev_loss_->setText(loss_text(kept_dev_loss(status)));
    if (status.steps.empty()) {
        for (QLabel* label : {step_, loss_, speed_, time_}) {
            label->setText(loss_text(std::nullopt));
        }
        return;
    }

    const Finished end = status.finished.value_or(Finished{.seconds = last.seconds,
                                                           .steps = last.step,
                                                           .tokens_per_second = last.tokens_per_second,
                                                           .last_loss = last.loss});
    step_->setText(status.state == RunState::finished
                       ? step_text(end.steps)
                       : tr("%1 of %2").arg(step_text(end.steps), step_text(last.total_steps)));
    loss_->setText(loss_text(end.last_loss));
    speed_->setText(tr("%1 tokens/s").arg(rounded_text(end.tokens_per_second)));
    speed_->setToolTip(
        status.started
            ? plain_tooltip(tr("Tokens are words or pieces of words. On: %1").arg(to_qt(status.started->device)))
            : QString());
    if (status.state == RunState::stopping) {
        time_->setText(tr("Saving the model…"));
    } else {
        time_->setText(is_running ? time_left_text(last.seconds_left) : duration_text(end.seconds));
    }
}

void RunView::show_messages(const RunStatus& status) {
    QStringList notices;
    for (const Message& notice : status.notices) {
        notices.append(to_qt(notice));
    }
    show_if_any(*notices_, notices.join(u'\n'));
    show_if_any(*failure_, status.failure.empty() ? QString() : to_qt(status.failure));
}

void RunView::show_losses(const RunStatus& status) {
    QList<QPointF> training;
    for (const Trained& trained : status.steps) {
        training.emplace_back(static_cast<double>(trained.step), trained.loss);
    }
    QList<QPointF> dev;
    for (const Checkpointed& checkpoint : status.checkpoints) {
        if (checkpoint.dev_loss) {
            dev.emplace_back(static_cast<double>(checkpoint.step), *checkpoint.dev_loss);
        }
    }
    const bool goes_on = is_active(status.state) && !status.steps.empty();
    chart_->set_expected_x(goes_on ? static_cast<double>(status.steps.back().total_steps) : 0);
    chart_->set_points(training_line, training);
    chart_->set_points(dev_line, dev);
}

void RunView::show_scores(const RunStatus& status, std::optional<MetricKind> metric) {
    QList<QPointF> scores;
    for (const Checkpointed& checkpoint : status.checkpoints) {
        if (metric && checkpoint.dev_score) {
            scores.emplace_back(static_cast<double>(checkpoint.step), *checkpoint.dev_score);
        }
        if (!scores.isEmpty() && checkpoint.is_saved) {
            dev_score_->setText(to_qt(title_of(*metric)) + u' ' + QLocale().toString(scores.back().y(), 'f', 2));
        }
    }
    score_chart_->set_points(0, scores);
    score_chart_->setVisible(!scores.isEmpty());
    dev_score_->parentWidget()->setVisible(!scores.isEmpty());
    dev_loss_->parentWidget()->setVisible(scores.isEmpty());
}

} // namespace verbena
