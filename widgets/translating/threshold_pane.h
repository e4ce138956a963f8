// The texts that one of the filter's thresholds is for: their histogram, and the threshold as a number.
#pragma once

#include "quality/length_filter.h"

#include <QWidget>

class QDoubleSpinBox;

namespace verbena {

class ShareHistogram;

/// A length ratio against one of the two yardsticks, or the share of facts.
enum class Gauge : std::uint8_t { entry, lone, coverage };

/// It hides while it has no text.
class ThresholdPane : public QWidget {
    Q_OBJECT

public:
    ThresholdPane(Gauge gauge, double threshold, QWidget* parent = nullptr);

    double threshold() const;
    void show_texts(std::span<const MeasuredText> texts);

Q_SIGNALS:
    void threshold_changed();
    /// A bar was opened, whose texts are in the entries at these places.
    void opened(const std::vector<std::size_t>& positions);

private:
    Gauge gauge_;
    ShareHistogram* histogram_;
    QDoubleSpinBox* threshold_;
    /// By bar.
    std::vector<std::vector<std::size_t>> positions_;
};

} // namespace verbena
