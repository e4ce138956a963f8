#include "reports/html.h"

#include "base/palette.h"
#include "base/resources.h"
#include "reports/table_writers.h"
#include "text/columns.h"
#include "text/direction.h"
#include "text/lines.h"
#include "writers/markup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

/// Such a column is narrow enough to keep each cell on one line.
constexpr std::size_t widest_unbroken_column = 32;

struct HtmlColumn {
    std::string_view css_class;
    bool has_marks = false;
    bool has_intervals = false;
};

HtmlColumn html_column(const ReportTable& table, std::size_t column) {
    const char* const text_class = width_of_column(table, column) > widest_unbroken_column ? "prose" : "word";
    return {.css_class = table.has_numbers(column) ? "number" : text_class,
            .has_marks = table.has_marks(column),
            .has_intervals = table.has_intervals(column)};
}

std::string html_cell(const ReportCell& cell, const ReportColumn& column, const HtmlColumn& style) {
    const std::string value = spell_value(cell, column);
    std::string html = escape_html(value);
    if (cell.is_best) {
        html = fmt::format("<b>{}</b>", html);
    }
    if (style.has_marks || style.has_intervals) {
        html += fmt::format("<i>{}</i>", escape_html(cell.mark));
    }
    if (cell.interval) {
        html += fmt::format(R"(<small title="{0:.{2}f} to {1:.{2}f}">±{3}</small>)", cell.interval->low,
                            cell.interval->high, column.decimals, spell_margin(cell, column));
    } else if (style.has_intervals) {
        html += "<small></small>";
    }
    return fmt::format(R"(<td class="{}"{}>{}</td>)", style.css_class, is_right_to_left(value) ? R"( dir="rtl")" : "",
                       html);
}

std::string series_style() {
    std::string light;
    std::string dark;
    for (std::size_t series = 0; series < series_shades.size(); ++series) {
        light += fmt::format(".s{}{{color:#{:06x}}}", series, series_shades.at(series).light);
        dark += fmt::format(".s{}{{color:#{:06x}}}", series, series_shades.at(series).dark);
    }
    return fmt::format("{}\n@media screen and (prefers-color-scheme: dark){{{}}}\n", light, dark);
}

} // namespace

std::string escape_html(std::string_view text) {
    std::vector<std::string> lines = split_lines(text);
    std::ranges::transform(lines, lines.begin(), printable);
    return escape_xml_value(fmt::to_string(fmt::join(lines, "\n")), '"');
}

std::string html_list(std::span<const std::string> texts, std::string_view css_class) {
    std::string items;
    for (const std::string& text : texts) {
        items += fmt::format("<li>{}</li>\n", escape_html(text));
    }
    return texts.empty() ? "" : fmt::format("<ul class=\"{}\">\n{}</ul>\n", css_class, items);
}

std::string html_table(const ReportTable& table) {
    std::vector<HtmlColumn> styles;
    std::string html = R"(<div class="table"><table><thead><tr>)";
    for (const ReportColumn& column : table.columns) {
        const HtmlColumn& style = styles.emplace_back(html_column(table, styles.size()));
        html += fmt::format(R"(<th scope="col" class="{}{}"><button>{}</button></th>)", style.css_class,
                            style.has_intervals ? " ranged" : "", escape_html(column.title));
    }
    html += "</tr></thead><tbody>\n";
    for (const std::vector<ReportCell>& row : table.rows) {
        html += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column) {
            html += html_cell(row[column], table.columns[column], styles[column]);
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>\n" + html_list(notes_with_bold(table), "notes") +
           html_list(table.signatures, "signatures");
}

std::string html_page(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{}</title>
<style>
{}{}</style>
</head>
<body>
{}
<script>
{}</script>
</body>
</html>
)",
                       escape_html(title), find_resource("report/page.css").value_or(""), series_style(), body,
                       find_resource("report/page.js").value_or(""));
}

} // namespace verbena
