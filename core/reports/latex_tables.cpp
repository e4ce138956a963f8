#include "reports/latex_text.h"
#include "reports/table_writers.h"
#include "text/columns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

// What fits on a page, in characters and rows.
constexpr std::size_t widest_latex_line = 75;
constexpr std::size_t widest_latex_column = 40;
constexpr std::size_t most_latex_rows = 40;

std::string latex_cell(const ReportCell& cell, const ReportColumn& column, bool leaves_room_for_mark) {
    std::string text = escape_latex(spell_value(cell, column));
    if (std::holds_alternative<double>(cell.value) && text.starts_with('-')) {
        text.replace(0, 1, "$-$");
    }
    if (cell.is_best) {
        text = fmt::format(R"(\textbf{{{}}})", text);
    }
    if (!cell.mark.empty()) {
        text += fmt::format(R"(\rlap{{\textsuperscript{{{}}}}})", escape_latex(cell.mark));
    }
    text += leaves_room_for_mark ? R"(\enspace)" : "";
    return cell.interval ? fmt::format(R"({}\,{{\scriptsize$\pm${}}})", text, spell_margin(cell, column)) : text;
}

std::string latex_caption(const ReportTable& table) {
    std::string caption = table.title.empty() ? "" : escape_latex(table.title) + '.';
    for (const std::string& note : notes_with_bold(table)) {
        caption += "\n  " + escape_latex(note);
    }
    for (const std::string& signature : table.signatures) {
        caption += fmt::format("\n  {{\\footnotesize {}.}}", escape_latex(signature));
    }
    // The empty argument keeps the text out of the list of tables, where its commands would break.
    return fmt::format("\\caption[]{{{}}}", caption);
}

struct LatexLayout {
    std::string columns;
    std::size_t width = 0;
};

LatexLayout latex_layout(const ReportTable& table) {
    LatexLayout layout;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::size_t values = width_of_column(table, column) + (table.has_intervals(column) ? 5 : 0);
        if (values > widest_latex_column) {
            layout.columns += R"(p{0.3\linewidth})";
        } else {
            layout.columns += table.has_numbers(column) ? "r" : "l";
        }
        const std::size_t cells = values > widest_latex_column ? widest_latex_line * 3 / 10 : values;
        layout.width += std::max(cells, display_width(table.columns[column].title)) + 2;
    }
    return layout;
}

std::string latex_head(const ReportTable& table) {
    std::vector<std::string> titles;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string title = escape_latex(table.columns[column].title);
        titles.push_back(table.has_intervals(column) ? fmt::format(R"(\multicolumn{{1}}{{c}}{{{}}})", title) : title);
    }
    return fmt::format("\\toprule\n{} \\\\\n\\midrule\n", fmt::join(titles, " & "));
}

std::string latex_body(const ReportTable& table) {
    std::vector<std::vector<std::string>> rows(table.rows.size());
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const bool has_marks = table.has_marks(column);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].push_back(latex_cell(table.rows[row][column], table.columns[column], has_marks));
        }
    }
    std::string body;
    for (const std::vector<std::string>& cells : rows) {
        body += fmt::format("{} \\\\\n", fmt::join(cells, " & "));
    }
    return body + "\\bottomrule\n";
}

std::string latex_table(const ReportTable& table) {
    const LatexLayout layout = latex_layout(table);
    if (table.rows.size() > most_latex_rows) {
        return fmt::format("{{\\scriptsize\n\\begin{{longtable}}{{{}}}\n{}\\endhead\n{}{}\n\\end{{longtable}}}}\n",
                           layout.columns, latex_head(table), latex_body(table), latex_caption(table));
    }
    std::string tabular = fmt::format("\\begin{{tabular}}{{{}}}\n{}{}\\end{{tabular}}", layout.columns,
                                      latex_head(table), latex_body(table));
    if (layout.width > widest_latex_line) {
        tabular =
            fmt::format("\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{%\n{}}}", tabular);
    }
    return fmt::format("\\begin{{table*}}\n\\centering\\small\n{}\n{}\n\\end{{table*}}\n", tabular,
                       latex_caption(table));
}

} // namespace

std::string tables_as_latex(std::span<const ReportTable> tables) {
    const std::string source = join_tables(tables, latex_table, "\n");
    return latex_definitions(source) + source;
}

} // namespace verbena
