#include "queueing/jobs_view.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "document/qt_text.h"
#include "queueing/job_wording.h"
#include "queueing/places_dialog.h"
#include "style/type_size.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {
namespace {

TextTable* make_jobs_table() {
    return new TextTable({{.title = JobsView::tr("Job"), .width = 6, .side = Qt::AlignRight},
                          {.title = JobsView::tr("Name"), .is_bold = true},
                          {.title = JobsView::tr("State"), .width = 17},
                          {.title = JobsView::tr("Where"), .width = 17},
                          {.title = JobsView::tr("Progress"), .width = 48}});
}

QStringList job_cells(const JobSummary& summary) {
    return {QString::number(summary.job.id), to_qt(summary.job.title), job_state_text(summary), job_place_text(summary),
            summary.latest ? job_progress_text(summary) : to_qt(summary.detail)};
}

std::int64_t id_of_job(const JobSummary& summary) {
    return summary.job.id;
}

} // namespace

JobsView::JobsView(Tasks& tasks, QWidget* parent)
    : QDialog(parent),
      earlier_(add_move("jobs.earlier", tr("Earlier"), "up", -1)),
      later_(add_move("jobs.later", tr("Later"), "down", 1)),
      stack_(new QStackedWidget),
      table_(named(make_jobs_table(), "jobs", tr("Jobs"))),
      detail_(named(plain_paragraph(), "job_detail", tr("What the job is doing"))),
      folder_(new ElidedLabel({}, TextRole::muted)),
      log_(named(new QPlainTextEdit, "job_log", tr("The job's log"))),
      refusal_(named(plain_paragraph({}, TextRole::error), "job_refusal", tr("What went wrong"))) {
    setObjectName("jobs_view");
    setWindowTitle(tr("Jobs"));
    setAttribute(Qt::WA_DeleteOnClose);
    add_control(JobControl::pause, tr("Pause"), "pause", tr("Saves, and lets other jobs have the device"));
    add_control(JobControl::resume, tr("Resume"), "play", tr("Goes on from where the job last saved"));
    add_control(JobControl::stop, tr("Stop"), "stop", tr("Saves, and ends with the best model so far"));
    add_control(JobControl::cancel, tr("Cancel job"), "close", tr("Ends at once. What was saved before stays"));
    lay_out(tasks);

    connect(table_, &TextTable::row_chosen, this, [this] {
        refusal_->clear();
        show_selected();
    });
    connect(&timer_, &QTimer::timeout, this, &JobsView::refresh);
    timer_.start(std::chrono::milliseconds(400));
    refresh();
}

void JobsView::add_control(JobControl control, const QString& text, const QString& icon, const QString& tip) {
    QAction* action = add_action(*this, {.id = "jobs." + to_qt(name_of(control)), .text = text, .icon = icon});
    action->setToolTip(tip);
    controls_[control] = action;
    connect(action, &QAction::triggered, this, [this, control] {
        attempt([control](const JobSummary& summary) { control_job(summary.job.run, control); });
    });
}

QAction* JobsView::add_move(const QString& id, const QString& text, const QString& icon, int by) {
    QAction* action = add_action(*this, {.id = id, .text = text, .icon = icon});
    action->setToolTip(tr("Changes the order in which the waiting jobs start"));
    connect(action, &QAction::triggered, this, [this, by] {
        attempt([by](const JobSummary& summary) {
            move_job(summary.job.run,
                     static_cast<std::size_t>(static_cast<std::ptrdiff_t>(summary.position.value()) + by));
        });
    });
    return action;
}

void JobsView::lay_out(Tasks& tasks) {
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    log_->setReadOnly(true);
    log_->setFont(fixed_font());
    log_->setPlaceholderText(tr("The job has written nothing to its log."));

    auto* buttons = new QHBoxLayout;
    for (const auto& [control, action] : controls_) {
        buttons->addWidget(push_button(action));
    }
    buttons->addStretch(1);
    buttons->addWidget(push_button(earlier_));
    buttons->addWidget(push_button(later_));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(buttons);
    column->addWidget(table_, 3);
    column->addWidget(detail_);
    column->addWidget(folder_);
    column->addWidget(log_, 1);
    stack_->addWidget(new EmptyState("jobs", tr("There are no jobs yet. Start one on the Train page: it goes on when "
                                                "the window is closed, and shows here.")));
    stack_->addWidget(content);

    QAction* places = add_action(*this, {.id = "jobs.places", .text = tr("Servers and clusters…")});
    QAction* leave = add_action(*this, {.id = "jobs.close", .text = tr("Close")});
    leave->setToolTip(tr("The jobs go on"));
    connect(places, &QAction::triggered, this, [this, &tasks] { (new PlacesDialog(tasks, this))->open(); });
    connect(leave, &QAction::triggered, this, &QDialog::close);
    auto* last_row = new QHBoxLayout;
    last_row->addWidget(push_button(places));
    last_row->addWidget(refusal_, 1);
    last_row->addWidget(push_button(leave));

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(16, 16, 16, 16);
    whole->setSpacing(10);
    whole->addWidget(stack_, 1);
    whole->addLayout(last_row);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    table_->setFocus();
    resize(960, 560);
}

void JobsView::refresh() {
    std::vector<JobSummary> jobs;
    try {
        jobs = overview_.look();
    } catch (const std::exception& exception) {
        refusal_->setText(to_qt(message_of(exception)));
    }
    stack_->setCurrentIndex(jobs.empty() ? 0 : 1);
    if (std::ranges::equal(jobs, *jobs_, {}, id_of_job, id_of_job)) {
        // The selection and the scroll bar stay as they are.
        *jobs_ = std::move(jobs);
        table_->viewport()->update();
    } else {
        const auto kept = std::ranges::find(jobs, selected() != nullptr ? id_of_job(*selected()) : 0, id_of_job);
        const int row = kept != jobs.end() ? static_cast<int>(kept - jobs.begin()) : 0;
        jobs_ = std::make_shared<std::vector<JobSummary>>(std::move(jobs));
        table_->set_rows(jobs_->size(), [rows = jobs_](std::size_t index) { return job_cells(rows->at(index)); });
        table_->selectRow(row);
    }
    show_selected();
}

const JobSummary* JobsView::selected() const {
    const std::optional<std::size_t> row = table_->current_row();
    return row ? &jobs_->at(*row) : nullptr;
}

void JobsView::show_selected() {
    const JobSummary* summary = selected();
    for (const auto& [control, action] : controls_) {
        action->setEnabled(summary != nullptr && applies_to(control, summary->state));
    }
    const std::optional<std::size_t> position = summary != nullptr ? summary->position : std::nullopt;
    earlier_->setEnabled(position > 0U);
    later_->setEnabled(position && std::ranges::count(*jobs_, *position + 1, &JobSummary::position) > 0);
    if (summary == nullptr) {
        return;
    }
    const bool is_trouble = summary->state == RunState::failed || summary->state == RunState::interrupted ||
                            summary->state == RunState::unreachable;
    detail_->setText(summary->detail.empty() ? job_state_text(*summary) : to_qt(summary->detail));
    set_text_role(*detail_, is_trouble ? TextRole::error : TextRole::body);
    folder_->setText(path_text(summary->job.run.path()));
    if (const QString log = to_qt(tail_of(summary->job.run.log(), 16'384)); log != log_->property("shown")) {
        log_->setProperty("shown", log);
        log_->setPlainText(log);
        log_->verticalScrollBar()->setValue(log_->verticalScrollBar()->maximum());
    }
}

void JobsView::attempt(const std::function<void(const JobSummary&)>& change) {
    refusal_->clear();
    try {
        change(*selected());
    } catch (const std::exception& exception) {
        refusal_->setText(to_qt(message_of(exception)));
    }
    refresh();
}

} // namespace verbena
