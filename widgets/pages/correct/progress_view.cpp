#include "pages/correct/progress_view.h"

#include "controls/labels.h"
#include "controls/progress_bars.h"
#include "controls/wording.h"

#include <QBoxLayout>
#include <QLocale>

namespace verbena {
namespace {

QString pace_text(const DeskProgress& progress) {
    QStringList parts;
    if (const std::optional<double> pace = progress.effort.texts_an_hour()) {
        parts.append(ProgressView::tr("%1 an hour").arg(QLocale().toString(*pace, 'f', 0)));
    }
    if (const std::optional<double> hter = progress.effort.hter()) {
        parts.append(ProgressView::tr("HTER %1").arg(QLocale().toString(*hter, 'f', 1)));
    }
    if (progress.to_do() > 0 && progress.seconds_left()) {
        parts.append(time_left_text(*progress.seconds_left()));
    }
    return parts.isEmpty() ? ProgressView::tr("Pace and effort: none yet") : parts.join(" · ");
}

QString estimate_text(const DeskProgress& progress) {
    if (progress.to_do() == 0) {
        return ProgressView::tr("No text is left unseen");
    }
    const std::optional<BadTextEstimate>& estimate = progress.estimate;
    return estimate ? ProgressView::tr("Bad texts left: about %1 (%2–%3)")
                          .arg(count_text(estimate->likely), count_text(estimate->low), count_text(estimate->high))
                    : ProgressView::tr("Bad texts left: too early to tell");
}

} // namespace

ProgressView::ProgressView(const Desk& desk)
    : desk_(&desk),
      bar_(named(new QProgressBar, "correct_bar", tr("The share of texts that are done"))),
      done_(new ElidedLabel),
      pace_(new ElidedLabel({}, TextRole::muted)),
      estimate_(new ElidedLabel({}, TextRole::muted)) {
    done_->setObjectName("texts_done");
    pace_->setObjectName("pace");
    estimate_->setObjectName("estimate");
    done_->setToolTip(tr("A text is done once it is approved or rejected. The list above shows each kind."));
    pace_->setToolTip(tr("Texts with a verdict in an hour of work, without breaks.\nHTER is the edit effort: the words "
                         "inserted, deleted, replaced or moved,\nfor each 100 words of the approved texts."));
    estimate_->setToolTip(tr("Some texts of the queue are drawn at random. The share of those that you had to "
                             "change\nor reject gives this estimate, with its 95% interval. It needs five of them."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{bar_, done_, pace_, estimate_}) {
        column->addWidget(part);
    }
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(100));
    connect(&delay_, &QTimer::timeout, this, &ProgressView::show_progress);
    connect(&desk, &Desk::states_changed, &delay_, qOverload<>(&QTimer::start));
    connect(&desk, &Desk::ranked, this, &ProgressView::show_progress);
}

void ProgressView::show_progress() {
    const DeskProgress progress = desk_->worklist().progress();
    const bool is_waiting = progress.total() == 0;
    show_share(*bar_, {.done = progress.done(), .total = is_waiting && !desk_->is_ranking() ? 1 : progress.total()});
    const std::size_t open = progress.count(ReviewState::needs_work);
    const QString done = tr("%1 of %2 done").arg(count_text(progress.done()), count_text(progress.total()));
    done_->setText(open > 0 ? tr("%1 · needing work: %2").arg(done, count_text(open)) : done);
    pace_->setText(pace_text(progress));
    estimate_->setText(is_waiting ? QString() : estimate_text(progress));
}

} // namespace verbena
