#include "translating/threshold_pane.h"

#include "controls/headings.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "translating/share_histogram.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>

namespace verbena {
namespace {

struct GaugeWording {
    QString id;
    QString title;
    QString axis;
    double highest = 1;
    QString meaning;
};

GaugeWording wording_of(Gauge gauge) {
    if (gauge == Gauge::coverage) {
        return {.id = "coverage",
                .title = ThresholdPane::tr("Facts"),
                .axis = ThresholdPane::tr("Share of the triples that a text says"),
                .meaning = ThresholdPane::tr("The check can miss a fact, so read some of the dropped texts.")};
    }
    const QString meaning = ThresholdPane::tr("A text's length ratio is its length over that of its English source.");
    if (gauge == Gauge::entry) {
        return {.id = "entry",
                .title = ThresholdPane::tr("Entries with several texts"),
                .axis = ThresholdPane::tr("Length ratio, as a share of the entry's highest"),
                .meaning = meaning};
    }
    return {.id = "lone",
            .title = ThresholdPane::tr("Entries with one text"),
            .axis = ThresholdPane::tr("Length ratio, as a share of the typical one"),
            .highest = 1.5,
            .meaning = meaning};
}

std::optional<double> reading_on(Gauge gauge, const MeasuredText& text) {
    if (gauge == Gauge::coverage) {
        return text.coverage;
    }
    const Yardstick yardstick = gauge == Gauge::entry ? Yardstick::entry : Yardstick::corpus;
    return text.yardstick == yardstick ? std::optional(text.share) : std::nullopt;
}

} // namespace

ThresholdPane::ThresholdPane(Gauge gauge, double threshold, QWidget* parent)
    : QWidget(parent),
      gauge_(gauge),
      histogram_(new ShareHistogram(wording_of(gauge).axis, wording_of(gauge).highest)),
      threshold_(new QDoubleSpinBox) {
    const auto [id, title, axis, highest, meaning] = wording_of(gauge);
    named(histogram_, id + "_histogram", title);
    named(threshold_, id + "_threshold", tr("Threshold: %1").arg(title));
    threshold_->setRange(0, 1);
    threshold_->setSingleStep(ShareHistogram::bar_width);
    threshold_->setValue(threshold);
    threshold_->setToolTip(plain_tooltip(tr("%1 Type the threshold, or drag its line in the chart.").arg(meaning)));
    histogram_->set_threshold(threshold);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(
        titled_section(title, in_card(histogram_), {plain_label(tr("Drop under"), TextRole::muted), threshold_}));

    connect(histogram_, &ShareHistogram::threshold_dragged, threshold_, &QDoubleSpinBox::setValue);
    connect(threshold_, &QDoubleSpinBox::valueChanged, histogram_, &ShareHistogram::set_threshold);
    connect(threshold_, &QDoubleSpinBox::valueChanged, this, &ThresholdPane::threshold_changed);
    connect(histogram_, &Plot::mark_opened, this, [this](std::size_t bar) { Q_EMIT opened(positions_.at(bar)); });
}

double ThresholdPane::threshold() const {
    return threshold_->value();
}

void ThresholdPane::show_texts(std::span<const MeasuredText> texts) {
    std::vector<double> shares;
    positions_.assign(histogram_->mark_count(), {});
    for (const MeasuredText& text : texts) {
        if (const std::optional<double> share = reading_on(gauge_, text)) {
            shares.push_back(*share);
            positions_[histogram_->bar_of(*share)].push_back(text.position);
        }
    }
    histogram_->set_shares(shares);
    setVisible(!shares.empty());
}

} // namespace verbena
