#include "surveys/survey.h"

#include "controls/labels.h"

namespace verbena {

Survey::Survey(Document& document) : document_(&document), summary_(new ElidedLabel({}, TextRole::muted, this)) {
    summary_->setObjectName("survey_summary");
    connect(&document, &Document::changed, this, &Survey::outdate);
}

void Survey::outdate() {
    cancel();
    is_outdated_ = true;
    if (isVisible()) {
        summary_->setText(tr("Looking through the corpus…"));
        compute();
    }
}

void Survey::open_entries(const Filters& filters) const {
    document_->set_filter({.filters = filters});
    Q_EMIT document_->page_requested(PageId::corpus);
}

void Survey::open_entry(EntryId id) const {
    document_->reveal(id);
    Q_EMIT document_->page_requested(PageId::corpus);
}

void Survey::showEvent(QShowEvent* /*event*/) {
    if (is_outdated_) {
        outdate();
    }
}

void Survey::hideEvent(QHideEvent* /*event*/) {
    cancel();
}

void Survey::follow(Task* task) {
    task_ = task;
    connect(task, &Task::failed, summary_, &QLabel::setText);
}

void Survey::cancel() {
    if (!task_.isNull()) {
        task_->cancel();
    }
}

} // namespace verbena
