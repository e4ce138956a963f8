#include "surveys/survey.h"

#include "controls/labels.h"

namespace verbena {

Survey::Survey(Document& document)
    : BackgroundView(document.tasks()), document_(&document), summary_(new ElidedLabel({}, TextRole::muted, this)) {
    summary_->setObjectName("survey_summary");
    connect(&document, &Document::changed, this, &Survey::outdate);
    connect(this, &Survey::failed, summary_, &QLabel::setText);
}

void Survey::open_entries(const Filters& filters) const {
    document_->set_filter({.filters = filters});
    Q_EMIT document_->page_requested(PageId::corpus);
}

void Survey::open_entry(EntryId id) const {
    document_->reveal(id);
    Q_EMIT document_->page_requested(PageId::corpus);
}

} // namespace verbena
