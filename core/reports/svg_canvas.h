// What the SVG charts are drawn with. Colours are attributes for a white ground, which a page's style can override.
#pragma once

#include "reports/svg_chart.h"

#include <cstdint>
#include <string_view>

namespace verbena {

struct SvgPoint {
    double x = 0;
    double y = 0;
};

/// Round numbers that take in some values, laid between two places on the canvas.
class SvgScale {
public:
    SvgScale(Interval values, double from, double to);

    double place_of(double value) const { return from_ + ((to_ - from_) * (value - low_) / (high_ - low_)); }
    std::vector<double> ticks() const;

private:
    double from_;
    double to_;
    double step_;
    double low_;
    double high_;
};

class SvgCanvas {
public:
    enum class Ink : std::uint8_t { text, muted, grid };

    /// A guess that is on the wide side, since the reader's font is not known.
    static double width_of(std::string_view text);
    /// With an ellipsis, if it is longer than a label may be.
    static std::string shortened(std::string_view label);

    /// `anchor` is `start`, `middle` or `end`. The text is centred on the height of `at`.
    void text(SvgPoint at, std::string_view content, std::string_view anchor, Ink ink = Ink::text, int turn = 0);
    void rule(SvgPoint from, SvgPoint to, Ink ink, bool is_dashed = false);
    /// `shapes` in a series' colour, with a tooltip.
    void series(std::size_t color, std::string_view shapes, std::string_view tooltip);
    /// Names the series in rows, from `at` on, and returns the height at which they end.
    double legend(SvgPoint at, double right, const ScorePlot& plot);

    std::string finish(double width, double height, std::string_view title) const;

private:
    std::string elements_;
};

/// Past the end of the palette the colours come again, in another shape.
std::string svg_marker(SvgPoint at, std::size_t color);
std::string svg_segment(SvgPoint from, SvgPoint to);

} // namespace verbena
