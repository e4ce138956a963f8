#include "translating/threshold_pane.h"

#include "controls/headings.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "translating/share_histogram.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>

namespace verbena {

ThresholdPane::ThresholdPane(Yardstick yardstick, double threshold, QWidget* parent)
    : QWidget(parent),
      yardstick_(yardstick),
      histogram_(yardstick == Yardstick::entry
                     ? new ShareHistogram(tr("Length ratio, as a share of the entry's highest"), 1)
                     : new ShareHistogram(tr("Length ratio, as a share of the typical one"), 1.5)),
      threshold_(new QDoubleSpinBox) {
    const bool is_lone = yardstick == Yardstick::corpus;
    const QString id = is_lone ? "lone" : "entry";
    const QString title = is_lone ? tr("Entries with one text") : tr("Entries with several texts");
    named(histogram_, id + "_histogram", title);
    named(threshold_, id + "_threshold", tr("Threshold: %1").arg(title));
    threshold_->setRange(0, 1);
    threshold_->setSingleStep(ShareHistogram::bar_width);
    threshold_->setValue(threshold);
    threshold_->setToolTip(plain_tooltip(tr("A text's length ratio is its length over that of its English source. Type "
                                            "the threshold, or drag its line in the chart.")));
    histogram_->set_threshold(threshold);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(
        titled_section(title, in_card(histogram_), {plain_label(tr("Drop under"), TextRole::muted), threshold_}));

    connect(histogram_, &ShareHistogram::threshold_dragged, threshold_, &QDoubleSpinBox::setValue);
    connect(threshold_, &QDoubleSpinBox::valueChanged, histogram_, &ShareHistogram::set_threshold);
    connect(threshold_, &QDoubleSpinBox::valueChanged, this, &ThresholdPane::threshold_changed);
    connect(histogram_, &Plot::export_failed, this, &ThresholdPane::export_failed);
    connect(histogram_, &Plot::mark_opened, this, [this](std::size_t bar) { Q_EMIT opened(positions_.at(bar)); });
}

double ThresholdPane::threshold() const {
    return threshold_->value();
}

void ThresholdPane::show_texts(std::span<const MeasuredText> texts) {
    std::vector<double> shares;
    positions_.assign(histogram_->mark_count(), {});
    for (const MeasuredText& text : texts) {
        if (text.yardstick == yardstick_) {
            shares.push_back(text.share);
            positions_[histogram_->bar_of(text.share)].push_back(text.position);
        }
    }
    histogram_->set_shares(shares);
    setVisible(!shares.empty());
}

} // namespace verbena
