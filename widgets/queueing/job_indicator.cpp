#include "queueing/job_indicator.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "queueing/job_wording.h"
#include "style/icons.h"

#include <QBoxLayout>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

QString status_line_for(const JobSummary& summary) {
    const QString title = to_qt(summary.job.title);
    QStringList parts{summary.job.is_errand ? title : JobIndicator::tr("Training “%1”").arg(title)};
    if (!summary.place.empty()) {
        parts.append(JobIndicator::tr("on %1").arg(to_qt(summary.place)));
    }
    if (summary.state == RunState::stopping) {
        parts.append(JobIndicator::tr("saving the model"));
    } else if (summary.state != RunState::running && summary.state != RunState::loading) {
        parts.append(job_state_text(summary));
    } else if (summary.latest) {
        parts.append(job_progress_text(summary));
    } else {
        parts.append(summary.detail.empty() ? JobIndicator::tr("getting ready") : to_qt(summary.detail));
    }
    return parts.join("  ·  ");
}

/// A training at work says most, and a job that waits least.
int rank_in_status_bar(const JobSummary& summary) {
    if (summary.state == RunState::queued || summary.state == RunState::paused) {
        return 2;
    }
    return summary.job.is_errand ? 1 : 0;
}

} // namespace

QToolButton* status_button(const QString& id, const QString& text, const QString& icon) {
    auto* button = named(new QToolButton, id, text);
    button->setText(text);
    button->setIcon(themed_icon(icon));
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

JobIndicator::JobIndicator(QWidget* parent)
    : QWidget(parent),
      text_(new ElidedLabel),
      stop_(status_button("status_stop", tr("Stop"), "stop")),
      all_(status_button("status_jobs", tr("Jobs"), "jobs")) {
    text_->setObjectName("status_training");
    text_->setToolTip(tr("Loss is how far the model's guesses are from the texts. Lower is better."));
    stop_->setToolTip(tr("Ends the training, and keeps the best model so far."));
    all_->setToolTip(tr("Shows all jobs. They go on when the window is closed."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(text_);
    row->addWidget(stop_);
    row->addWidget(all_);

    connect(stop_, &QToolButton::clicked, this, &JobIndicator::stop);
    connect(all_, &QToolButton::clicked, this, [this] { trigger_outer_action(*this, "run.jobs"); });
    connect(&timer_, &QTimer::timeout, this, &JobIndicator::refresh);
    timer_.start(std::chrono::seconds(1));
    hide();
    try {
        revive_jobs();
    } catch (const std::exception& exception) {
        QTimer::singleShot(0, this, [this, reason = to_qt(message_of(exception))] { Q_EMIT failed(reason); });
    }
}

void JobIndicator::set_document(Document* document) {
    document_ = document;
    if (document != nullptr) {
        connect(&document->runs(), &Runs::list_changed, this, &JobIndicator::refresh);
        connect(&document->runs(), &Runs::status_changed, this, &JobIndicator::refresh);
    }
    refresh();
}

std::vector<JobSummary> JobIndicator::active_jobs() {
    std::vector<JobSummary> jobs;
    if (document_ != nullptr) {
        for (const RunFollower& follower : document_->runs().all()) {
            if (is_active(follower.status().state)) {
                jobs.push_back(summarise({.run = follower.run(), .title = follower.run().name()}, follower.status()));
            }
        }
    }
    try {
        for (JobSummary& other : overview_.look()) {
            const auto is_same = [&other](const JobSummary& known) {
                std::error_code missing;
                return fs::equivalent(known.job.run.path(), other.job.run.path(), missing);
            };
            if (is_active(other.state) && std::ranges::none_of(jobs, is_same)) {
                jobs.push_back(std::move(other));
            }
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the Jobs view says why it cannot be read.
    }
    return jobs;
}

void JobIndicator::refresh() {
    const std::vector<JobSummary> jobs = active_jobs();
    setVisible(!jobs.empty());
    if (jobs.empty()) {
        return;
    }
    const JobSummary& first = *std::ranges::min_element(jobs, {}, rank_in_status_bar);
    shown_ = first.job.run;
    text_->setText(status_line_for(first));
    stop_->setEnabled(applies_to(JobControl::stop, first.state));
    all_->setText(jobs.size() > 1 ? tr("%n job(s)", nullptr, static_cast<int>(jobs.size())) : tr("Jobs"));
}

void JobIndicator::stop() {
    try {
        control_job(shown_.value(), JobControl::stop);
    } catch (const std::exception& exception) {
        Q_EMIT failed(to_qt(message_of(exception)));
    }
    if (document_ != nullptr) {
        document_->runs().refresh();
    }
    refresh();
}

} // namespace verbena
