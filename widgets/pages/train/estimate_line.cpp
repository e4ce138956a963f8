#include "pages/train/estimate_line.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "style/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace verbena {
namespace {

QString summary_of(const Outlook& outlook) {
    if (!outlook.estimate) {
        const bool is_unknown = outlook.lacks_model || !outlook.failure.isEmpty();
        return is_unknown ? EstimateLine::tr("No estimate yet") : EstimateLine::tr("Estimating…");
    }
    const TrainingEstimate& estimate = outlook.estimate->training;
    if (estimate.refusal) {
        return EstimateLine::tr("This will not fit");
    }
    const QString memory = to_qt(spell_size(estimate.memory));
    return estimate.seconds ? EstimateLine::tr("About %1, %2").arg(to_qt(spell_rough_time(*estimate.seconds)), memory)
                            : EstimateLine::tr("About %1 of memory").arg(memory);
}

} // namespace

EstimateLine::EstimateLine(QAction* show_details)
    : summary_(new ElidedLabel), details_(named(new QToolButton, "estimate_details", show_details->iconText())) {
    summary_->setObjectName("estimate_summary");
    summary_->setToolTip(plain_tooltip(tr("The time and the memory that training is expected to take.")));
    details_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    details_->setToolTip(show_details->iconText());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(summary_, 1);
    row->addWidget(details_);
    connect(details_, &QToolButton::clicked, show_details, &QAction::trigger);
    show_outlook({});
}

void EstimateLine::show_outlook(const Outlook& outlook) {
    const bool is_refused = outlook.estimate && outlook.estimate->training.refusal;
    const std::size_t warnings = outlook.estimate && !is_refused ? outlook.estimate->training.warnings.size() : 0;
    summary_->setText(summary_of(outlook));
    set_text_role(*summary_, is_refused ? TextRole::error : TextRole::body);
    details_->setIcon(themed_icon(warnings > 0 || is_refused ? "warning" : "info"));
    if (warnings == 0) {
        details_->setText(tr("Details"));
    } else {
        details_->setText(tr("%n warning(s)", nullptr, static_cast<int>(warnings)));
    }
}

} // namespace verbena
