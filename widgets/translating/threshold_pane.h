// The texts that are held against one yardstick: their histogram, and the threshold as a number.
#pragma once

#include "quality/length_filter.h"

#include <QWidget>

class QDoubleSpinBox;

namespace verbena {

class ShareHistogram;

/// It hides while no text has its yardstick.
class ThresholdPane : public QWidget {
    Q_OBJECT

public:
    ThresholdPane(Yardstick yardstick, double threshold, QWidget* parent = nullptr);

    double threshold() const;
    void show_texts(std::span<const MeasuredText> texts);

Q_SIGNALS:
    void threshold_changed();
    /// A bar was opened, whose texts are in the entries at these places.
    void opened(const std::vector<std::size_t>& positions);
    void export_failed(const QString& reason);

private:
    Yardstick yardstick_;
    ShareHistogram* histogram_;
    QDoubleSpinBox* threshold_;
    /// By bar.
    std::vector<std::vector<std::size_t>> positions_;
};

} // namespace verbena
