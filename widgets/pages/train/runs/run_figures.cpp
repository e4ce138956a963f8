#include "pages/train/runs/run_figures.h"

#include "actions/estimating/fitting.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/train/runs/run_wording.h"

#include <QBoxLayout>
#include <QProgressBar>

#include <cmath>

namespace verbena {
namespace {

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

RunFigures::RunFigures(QWidget* parent)
    : QWidget(parent),
      step_(figure_label()),
      loss_(figure_label()),
      dev_loss_(figure_label()),
      dev_score_(figure_label()),
      speed_(figure_label()),
      memory_(figure_label()),
      time_(figure_label()),
      progress_(named(new QProgressBar, "run_progress", tr("Progress of the run"))),
      note_(new ElidedLabel({}, TextRole::muted)),
      failure_(plain_paragraph({}, TextRole::error)),
      notices_(new ElidedLabel({}, TextRole::warning)) {
    note_->setObjectName("run_note");
    progress_->setTextVisible(false);
    failure_->setObjectName("run_failure");
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notices_->setObjectName("run_notices");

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
    figures->addWidget(figure(memory_, "memory", tr("Memory"), tr("The most that the run has held on its device.")), 3);
    figures->addWidget(figure(time_, "time", tr("Time"), tr("Training goes on if the window is closed.")), 5);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(figures);
    column->addWidget(progress_);
    column->addWidget(note_);
    column->addWidget(failure_);
    column->addWidget(notices_);
}

void RunFigures::show_status(const RunStatus& status, std::optional<MetricKind> metric) {
    show_figures(status);
    show_messages(status);
    show_best_score(status, metric);
}

void RunFigures::show_figures(const RunStatus& status) {
    const bool is_running = is_active(status.state) && status.state != RunState::paused;
    const Trained last = status.steps.empty() ? Trained() : status.steps.back();
    progress_->setVisible(is_running);
    progress_->setMaximum(static_cast<int>(last.total_steps));
    progress_->setValue(static_cast<int>(last.step));
    dev_loss_->setText(loss_text(status.kept_checkpoint().dev_loss));
    if (status.steps.empty()) {
        for (QLabel* label : {step_, loss_, speed_, memory_, time_}) {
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
    memory_->setText(last.peak_memory > 0 ? to_qt(spell_size(static_cast<double>(last.peak_memory)))
                                          : loss_text(std::nullopt));
    if (status.state == RunState::stopping) {
        time_->setText(tr("Saving the model…"));
    } else {
        time_->setText(is_running ? time_left_text(last.seconds_left) : duration_text(end.seconds));
    }
}

void RunFigures::show_messages(const RunStatus& status) {
    QStringList notices;
    for (const Message& notice : status.notices) {
        notices.append(to_qt(notice));
    }
    notices_->setToolTip(plain_tooltip(notices.join(u'\n')));
    show_if_any(*notices_,
                notices.size() > 1
                    ? tr("%1 notices are in the log. The last: %2").arg(QString::number(notices.size()), notices.back())
                    : notices.value(0));
    show_if_any(*note_, status.note.empty() ? QString() : to_qt(status.note));
    show_if_any(*failure_, status.failure.empty() ? QString() : to_qt(status.failure));
}

void RunFigures::show_best_score(const RunStatus& status, std::optional<MetricKind> metric) {
    const std::optional<double> best = metric ? status.kept_checkpoint().dev_score : std::nullopt;
    if (best) {
        dev_score_->setText(metric_text(*metric) + u' ' + QLocale().toString(*best, 'f', 2));
    }
    dev_score_->parentWidget()->setVisible(best.has_value());
    dev_loss_->parentWidget()->setVisible(!best);
}

} // namespace verbena
