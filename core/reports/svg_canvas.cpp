#include "reports/svg_canvas.h"

#include "base/palette.h"
#include "reports/html.h"
#include "text/columns.h"

#include <fmt/format.h>

#include <cmath>

namespace verbena {
namespace {

/// 1, 2 or 5 times a power of ten, for up to seven steps.
double round_step_for(double range) {
    const double rough = std::max(range, 0.1) / 7;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (rough <= factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

std::string_view ink_attributes(SvgCanvas::Ink ink) {
    constexpr std::array attributes{R"(class="ink" color="#1f2128")", R"(class="muted" color="#656a76")",
                                    R"(class="grid" color="#e2e3e9")"};
    return attributes.at(static_cast<std::size_t>(ink));
}

} // namespace

SvgScale::SvgScale(Interval values, double from, double to)
    : from_(from),
      to_(to),
      step_(round_step_for(values.high - values.low)),
      low_(std::floor(values.low / step_) * step_),
      high_(std::max(std::ceil(values.high / step_) * step_, low_ + step_)) {}

std::vector<double> SvgScale::ticks() const {
    std::vector<double> values(static_cast<std::size_t>(std::lround((high_ - low_) / step_)) + 1);
    for (std::size_t tick = 0; tick < values.size(); ++tick) {
        values[tick] = low_ + (static_cast<double>(tick) * step_);
    }
    return values;
}

double SvgCanvas::width_of(std::string_view text) {
    return 7.4 * static_cast<double>(display_width(text));
}

std::string SvgCanvas::shortened(std::string_view label) {
    constexpr std::size_t longest = 34;
    return display_width(label) > longest ? cut_to_width(label, longest - 1) + "…" : std::string(label);
}

void SvgCanvas::text(SvgPoint at, std::string_view content, std::string_view anchor, Ink ink, int turn) {
    const std::string turned =
        turn != 0 ? fmt::format(R"x( transform="rotate({} {:.1f} {:.1f})")x", turn, at.x, at.y) : "";
    elements_ +=
        fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" {} fill=\"currentColor\"{}>{}</text>\n", at.x,
                    at.y + 4, anchor, ink_attributes(ink), turned, escape_html(content));
}

void SvgCanvas::rule(SvgPoint from, SvgPoint to, Ink ink, bool is_dashed) {
    elements_ += fmt::format("<g {} stroke=\"currentColor\"{}>{}</g>\n", ink_attributes(ink),
                             is_dashed ? R"( stroke-dasharray="4 3")" : "", svg_segment(from, to));
}

void SvgCanvas::series(std::size_t color, std::string_view shapes, std::string_view tooltip) {
    const std::size_t shade = color % series_shades.size();
    elements_ += fmt::format("<g class=\"s{}\" color=\"#{:06x}\" fill=\"currentColor\" stroke=\"currentColor\">"
                             "<title>{}</title>{}</g>\n",
                             shade, series_shades.at(shade).light, escape_html(tooltip), shapes);
}

double SvgCanvas::legend(SvgPoint at, double right, const ScorePlot& plot) {
    constexpr double line_height = 20;
    SvgPoint next = at;
    for (const PlottedSeries& one : plot.series) {
        const std::string label = shortened(one.name);
        const double width = width_of(label) + 30;
        if (next.x + width > right && next.x > at.x) {
            next = {.x = at.x, .y = next.y + line_height};
        }
        series(one.color, svg_marker({.x = next.x + 4, .y = next.y}, one.color), one.name);
        text({.x = next.x + 14, .y = next.y}, label, "start");
        next.x += width;
    }
    return next.y + line_height;
}

std::string SvgCanvas::finish(double width, double height, std::string_view title) const {
    return fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" "
                       "viewBox=\"0 0 {0:.0f} {1:.0f}\" role=\"img\" aria-label=\"{2}\" font-family=\"sans-serif\" "
                       "font-size=\"12\">\n{3}</svg>\n",
                       width, height, escape_html(title), elements_);
}

std::string svg_marker(SvgPoint at, std::size_t color) {
    if (color / series_shades.size() % 2 == 0) {
        return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"/>)", at.x, at.y);
    }
    return fmt::format(R"(<path d="M{:.1f} {:.1f}l4 7h-8z"/>)", at.x, at.y - 4);
}

std::string svg_segment(SvgPoint from, SvgPoint to) {
    return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", from.x, from.y, to.x, to.y);
}

} // namespace verbena
