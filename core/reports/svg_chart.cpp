#include "reports/svg_chart.h"

#include "reports/svg_canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace verbena {
namespace {

using Ink = SvgCanvas::Ink;

constexpr double chart_margin = 12;
/// Below the plot, for its ticks and their title.
constexpr double axis_height = 46;

Interval reach_of(const Estimate& estimate) {
    return estimate.interval.value_or(Interval{.low = estimate.score, .high = estimate.score});
}

Interval reach_of(const ScorePlot& plot) {
    Interval all = reach_of(plot.series.at(0).values.at(0));
    for (const PlottedSeries& series : plot.series) {
        for (const Estimate& value : series.values) {
            all.low = std::min({all.low, reach_of(value).low, value.score});
            all.high = std::max({all.high, reach_of(value).high, value.score});
        }
    }
    return all;
}

double width_of_labels(std::span<const std::string> labels) {
    double widest = 0;
    for (const std::string& label : labels) {
        widest = std::max(widest, SvgCanvas::width_of(SvgCanvas::shortened(label)));
    }
    return widest + chart_margin;
}

std::string describe_value(std::string_view name, const Estimate& value) {
    const Interval reach = reach_of(value);
    return value.interval ? fmt::format("{}: {:.2f} ({:.2f} to {:.2f})", name, value.score, reach.low, reach.high)
                          : fmt::format("{}: {:.2f}", name, value.score);
}

std::string describe_value(const ScorePlot& plot, const PlottedSeries& series, std::size_t group) {
    return describe_value(fmt::format("{}, {}", series.name, plot.groups[group]), series.values[group]);
}

void draw_value_axis_below(SvgCanvas& canvas, const SvgScale& scale, double top, double bottom,
                           std::string_view title) {
    const std::vector<double> ticks = scale.ticks();
    for (const double tick : ticks) {
        const double x = scale.place_of(tick);
        canvas.rule({.x = x, .y = top}, {.x = x, .y = bottom}, Ink::grid);
        canvas.text({.x = x, .y = bottom + 12}, fmt::format("{:g}", tick), "middle", Ink::muted);
    }
    canvas.text({.x = scale.place_of((ticks.front() + ticks.back()) / 2), .y = bottom + 32}, title, "middle");
}

void draw_bar(SvgCanvas& canvas, const SvgScale& scale, const PlottedSeries& series, double y) {
    const Estimate& value = series.values.at(0);
    const double left = scale.place_of(0);
    canvas.text({.x = left - 8, .y = y}, SvgCanvas::shortened(series.name), "end");
    canvas.series(series.color,
                  fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="16" rx="2" stroke="none"/>)", left,
                              y - 8, std::max(0.0, scale.place_of(value.score) - left)),
                  describe_value(series.name, value));
    if (value.interval) {
        const double low = scale.place_of(value.interval->low);
        const double high = scale.place_of(value.interval->high);
        canvas.rule({.x = low, .y = y}, {.x = high, .y = y}, Ink::text);
        for (const double x : {low, high}) {
            canvas.rule({.x = x, .y = y - 4}, {.x = x, .y = y + 4}, Ink::text);
        }
    }
}

} // namespace

std::string bars_as_svg(const ScorePlot& plot) {
    constexpr double row_height = 24;
    constexpr double level_height = 16;
    std::vector<std::string> names;
    std::ranges::transform(plot.series, std::back_inserter(names), &PlottedSeries::name);
    const double left = width_of_labels(names);
    const double right = left + 300;
    const double top = chart_margin + (level_height * static_cast<double>(plot.levels.size()));
    const double bottom = top + (row_height * static_cast<double>(names.size()));
    double highest = reach_of(plot).high;
    for (const PlottedLevel& level : plot.levels) {
        highest = std::max(highest, level.value);
    }
    const SvgScale scale({.high = highest}, left, right);

    SvgCanvas canvas;
    draw_value_axis_below(canvas, scale, top, bottom, plot.value_title);
    double y = top + (row_height / 2);
    for (const PlottedSeries& series : plot.series) {
        draw_bar(canvas, scale, series, y);
        canvas.text({.x = right + 50, .y = y}, fmt::format("{:.2f}", series.values.at(0).score), "end");
        y += row_height;
    }
    y = chart_margin;
    for (const PlottedLevel& level : plot.levels) {
        const double x = scale.place_of(level.value);
        canvas.rule({.x = x, .y = y - 5}, {.x = x, .y = bottom}, Ink::muted, true);
        const std::string label = fmt::format("{} {:.2f}", level.name, level.value);
        const bool fits_before = x > SvgCanvas::width_of(label);
        canvas.text({.x = fits_before ? x - 5 : x + 5, .y = y}, label, fits_before ? "end" : "start", Ink::muted);
        y += level_height;
    }
    return canvas.finish(right + 50 + chart_margin, bottom + axis_height, plot.value_title);
}

std::string dots_as_svg(const ScorePlot& plot) {
    constexpr double width = 900;
    constexpr double dot_height = 5;
    const double left = width_of_labels(plot.groups) + 20;
    const double right = width - (2 * chart_margin);
    SvgCanvas canvas;
    const double top = canvas.legend({.x = left, .y = chart_margin}, right, plot);
    const double row_height = 16 + (dot_height * static_cast<double>(plot.series.size()));
    const double bottom = top + (row_height * static_cast<double>(plot.groups.size()));
    const SvgScale scale(reach_of(plot), left, right);
    draw_value_axis_below(canvas, scale, top, bottom, plot.value_title);
    canvas.text({.x = 8, .y = (top + bottom) / 2}, plot.group_title, "middle", Ink::muted, -90);

    for (std::size_t group = 0; group < plot.groups.size(); ++group) {
        const double start = top + (row_height * static_cast<double>(group));
        canvas.text({.x = left - 8, .y = start + (row_height / 2)}, SvgCanvas::shortened(plot.groups[group]), "end");
        canvas.rule({.x = left, .y = start + row_height}, {.x = right, .y = start + row_height}, Ink::grid);
        double y = start + 8 + (dot_height / 2);
        for (const PlottedSeries& series : plot.series) {
            const Interval reach = reach_of(series.values[group]);
            canvas.series(
                series.color,
                svg_segment({.x = scale.place_of(reach.low), .y = y}, {.x = scale.place_of(reach.high), .y = y}) +
                    svg_marker({.x = scale.place_of(series.values[group].score), .y = y}, series.color),
                describe_value(plot, series, group));
            y += dot_height;
        }
    }
    return canvas.finish(width, bottom + axis_height, plot.value_title);
}

std::string lines_as_svg(const ScorePlot& plot) {
    constexpr double width = 900;
    constexpr double left = 56;
    constexpr double right = width - chart_margin;
    SvgCanvas canvas;
    const double top = canvas.legend({.x = left, .y = chart_margin}, right, plot) + 4;
    const double bottom = top + 280;
    const SvgScale scale(reach_of(plot), bottom, top);
    for (const double tick : scale.ticks()) {
        canvas.rule({.x = left, .y = scale.place_of(tick)}, {.x = right, .y = scale.place_of(tick)}, Ink::grid);
        canvas.text({.x = left - 8, .y = scale.place_of(tick)}, fmt::format("{:g}", tick), "end", Ink::muted);
    }
    canvas.text({.x = 10, .y = (top + bottom) / 2}, plot.value_title, "middle", Ink::text, -90);
    canvas.text({.x = (left + right) / 2, .y = bottom + 32}, plot.group_title, "middle");

    const double step = (right - left) / static_cast<double>(plot.groups.size());
    const auto x_of = [step](std::size_t group) { return left + (step * (static_cast<double>(group) + 0.5)); };
    for (std::size_t group = 0; group < plot.groups.size(); ++group) {
        canvas.text({.x = x_of(group), .y = bottom + 12}, plot.groups[group], "middle", Ink::muted);
    }
    // Each series stands a little to the side, so that the intervals do not hide each other.
    const double nudge = std::min(5.0, step / 2 / static_cast<double>(plot.series.size()));
    double shift = -nudge * static_cast<double>(plot.series.size() - 1) / 2;
    for (const PlottedSeries& series : plot.series) {
        const auto point = [&](std::size_t group, double value) {
            return SvgPoint{.x = x_of(group) + shift, .y = scale.place_of(value)};
        };
        for (std::size_t group = 0; group < plot.groups.size(); ++group) {
            const Estimate& value = series.values[group];
            const SvgPoint at = point(group, value.score);
            const SvgPoint before = group > 0 ? point(group - 1, series.values[group - 1].score) : at;
            canvas.series(
                series.color,
                fmt::format(R"(<g stroke-width="1.8">{}</g><g opacity="0.6">{}</g>{})", svg_segment(before, at),
                            svg_segment(point(group, reach_of(value).low), point(group, reach_of(value).high)),
                            svg_marker(at, series.color)),
                describe_value(plot, series, group));
        }
        shift += nudge;
    }
    return canvas.finish(width, bottom + axis_height, plot.value_title);
}

} // namespace verbena
