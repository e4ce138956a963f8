#include "pages/train/parts/errand_view.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "installing/runtime_dialog.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace verbena {

ErrandView::ErrandView(fs::path subject, QAction* stop)
    : subject_(std::move(subject)),
      stop_(stop),
      progress_(new QWidget),
      remark_(new ElidedLabel({}, TextRole::muted)),
      failure_(plain_paragraph({}, TextRole::error)) {
    failure_->setObjectName("errand_failure");
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* bar = named(new QProgressBar, "errand_progress", tr("Progress"));
    bar->setMaximum(0);
    auto* grid = new QGridLayout(progress_);
    grid->setContentsMargins({});
    grid->addWidget(remark_, 0, 0);
    grid->addWidget(bar, 1, 0);
    grid->addWidget(tool_button(stop_), 0, 1, 2, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(progress_);
    column->addWidget(failure_);
    progress_->hide();
    failure_->hide();
    stop_->setEnabled(false);

    timer_.setInterval(std::chrono::milliseconds(400));
    connect(&timer_, &QTimer::timeout, this, [this] { attempt([this] { look(); }); });
    connect(stop_, &QAction::triggered, this,
            [this] { attempt([this] { control_job(follower_->run(), JobControl::stop); }); });
    attempt([this] {
        if (const RunFolder earlier = errand_folder(subject_); is_at_work(earlier)) {
            follower_.emplace(earlier);
            look();
        }
    });
}

void ErrandView::start(const QString& title, std::vector<std::string> words) {
    show_failure({});
    const auto begin = [this,
                        errand = Errand{.title = title.toStdString(), .words = std::move(words), .subject = subject_}] {
        attempt([&] {
            follower_.emplace(start_errand(errand));
            look();
        });
    };
    attempt([&] { with_runtime(*this, begin); });
}

void ErrandView::look() {
    follower_->update();
    const RunStatus& status = follower_->status();
    const bool is_at_it = is_active(status.state);
    const QString note = status.note.empty() ? QString() : to_qt(status.note).trimmed();
    remark_->setText(status.state == RunState::running && !note.isEmpty() ? note : to_qt(title_of(status.state)));
    remark_->setToolTip(plain_tooltip(remark_->text()));
    stop_->setEnabled(applies_to(JobControl::stop, status.state));
    progress_->setVisible(is_at_it);
    if (!is_at_it) {
        timer_.stop();
        show_failure(status.failure.empty() ? QString() : to_qt(status.failure));
    } else if (!timer_.isActive()) {
        timer_.start();
    }
    if (std::exchange(is_busy_, is_at_it) != is_at_it) {
        Q_EMIT busy_changed();
    }
    Q_EMIT progressed();
}

void ErrandView::attempt(const std::function<void()>& operation) {
    try {
        operation();
    } catch (const std::exception& exception) {
        show_failure(to_qt(message_of(exception)));
    }
}

void ErrandView::show_failure(const QString& reason) {
    failure_->setText(reason);
    failure_->setVisible(!reason.isEmpty());
}

} // namespace verbena
