// CSV and TSV, on libcsv.

#include "base/error.h"
#include "inputs/input_file.h"
#include "inputs/sheet.h"
#include "inputs/sheet_builder.h"
#include "text/formula_guard.h"

#include <csv.h>

#include <algorithm>
#include <map>

namespace verbena {
namespace {

enum class Quoting : std::uint8_t {
    standard,
    /// Spaces may stand between a separator and a quote, as people type them.
    padded,
    /// A quote is a character like any other, as in the TSV that scripts write.
    none
};

struct DelimitedRows {
    std::vector<SheetRow> rows;
    /// Where the row starts whose quotes are wrong. `rows` ends before it.
    std::optional<std::size_t> bad_line;
};

class DelimitedParser {
public:
    DelimitedParser(const fs::path& file, char separator, Quoting quoting) : builder_(file) {
        csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        // Text never holds a zero byte.
        csv_set_quote(&parser_, quoting == Quoting::none ? '\0' : '"');
        if (quoting != Quoting::padded) {
            csv_set_space_func(&parser_, [](unsigned char /*byte*/) { return 0; });
        }
        // The library's buffer grows by this much at a time.
        csv_set_blk_size(&parser_, 1U << 20U);
    }
    ~DelimitedParser() { csv_free(&parser_); }
    DelimitedParser(const DelimitedParser&) = delete;
    DelimitedParser(DelimitedParser&&) = delete;
    DelimitedParser& operator=(const DelimitedParser&) = delete;
    DelimitedParser& operator=(DelimitedParser&&) = delete;

    /// Feeds the library a line at a time, because it does not count them.
    DelimitedRows parse(std::string_view text) {
        bool is_sound = true;
        while (is_sound && !failure_ && !text.empty()) {
            const auto* end = std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
            const auto length = static_cast<std::size_t>(end - text.begin());
            const std::string_view line = text.substr(0, length + (text.substr(length, 2) == "\r\n" ? 2 : 1));
            ++line_;
            is_sound = csv_parse(&parser_, line.data(), line.size(), on_cell, on_row, this) == line.size();
            text.remove_prefix(line.size());
        }
        is_sound = is_sound && csv_fini(&parser_, on_cell, on_row, this) == 0;
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return {.rows = builder_.take_rows(), .bad_line = is_sound ? std::nullopt : std::optional(row_line_)};
    }

private:
    static void on_cell(void* bytes, std::size_t size, void* parser) {
        static_cast<DelimitedParser*>(parser)->guarded(
            [cell = std::string_view(static_cast<char*>(bytes), size)](DelimitedParser& self) {
                self.builder_.put(self.row_line_, self.builder_.next_column(), unguard_formula(cell));
            });
    }

    static void on_row(int /*terminator*/, void* parser) {
        static_cast<DelimitedParser*>(parser)->guarded([](DelimitedParser& self) {
            self.builder_.end_row(self.row_line_);
            self.row_line_ = self.line_ + 1;
        });
    }

    /// An exception must not pass through the C library.
    void guarded(const auto& step) noexcept {
        try {
            if (!failure_) {
                step(*this);
            }
        } catch (...) {
            failure_ = std::current_exception();
        }
    }

    csv_parser parser_{};
    SheetBuilder builder_;
    std::size_t line_ = 0;
    std::size_t row_line_ = 1;
    std::exception_ptr failure_;
};

/// Then the file does use quoting, and a quote that is wrong must not turn that off.
bool has_doubled_quotes(const SheetRow& row) {
    return std::ranges::any_of(row.cells, [](std::string_view cell) {
        return cell.starts_with('"') && cell.ends_with('"') && cell.find("\"\"", 1) < cell.size() - 2;
    });
}

DelimitedRows parse_rows(std::string_view text, const fs::path& file, char separator) {
    DelimitedRows standard = DelimitedParser(file, separator, Quoting::standard).parse(text);
    if (!standard.bad_line) {
        return standard;
    }
    const Quoting other = separator == '\t' ? Quoting::none : Quoting::padded;
    DelimitedRows second = DelimitedParser(file, separator, other).parse(text);
    const bool is_quoted = other == Quoting::none && std::ranges::any_of(second.rows, has_doubled_quotes);
    return is_quoted ? std::move(standard) : std::move(second);
}

std::vector<SheetRow> first_rows(std::string_view text, const fs::path& file, char separator) {
    constexpr std::size_t sample_bytes = 1U << 16U;
    constexpr std::size_t sample_rows = 30;
    std::vector<SheetRow> rows = parse_rows(text.substr(0, sample_bytes), file, separator).rows;
    rows.resize(std::min(rows.size(), sample_rows));
    return rows;
}

/// The separator that divides the most of the first rows into equally many cells.
char choose_separator(std::string_view text, const fs::path& file) {
    // One that divides all comes first, because a wrong one sees more rows where cells hold line breaks.
    for (const char separator : {'\t', ';', ','}) {
        const std::vector<SheetRow> rows = first_rows(text, file, separator);
        const auto is_alike = [&rows](const SheetRow& row) { return row.cells.size() == rows.front().cells.size(); };
        if (rows.size() > 1 && rows.front().cells.size() > 1 && std::ranges::all_of(rows, is_alike)) {
            return separator;
        }
    }
    char best = extension_of(file) == ".csv" ? ',' : '\t';
    std::size_t best_count = 0;
    for (const char separator : {'\t', ';', ','}) {
        const std::vector<SheetRow> rows = first_rows(text, file, separator);
        std::map<std::size_t, std::size_t> rows_by_width;
        for (const SheetRow& row : rows) {
            if (row.cells.size() > 1 && ++rows_by_width[row.cells.size()] > best_count) {
                best = separator;
                ++best_count;
            }
        }
        // Names and texts are full of commas, but hold no tabs.
        if (separator == '\t' && best_count * 2 > rows.size()) {
            break;
        }
    }
    return best;
}

} // namespace

Sheet parse_delimited(std::string_view text, const fs::path& file) {
    DelimitedRows parsed = parse_rows(text, file, choose_separator(text, file));
    if (parsed.bad_line) {
        throw Error(phrase("%1, line %2: a double quote in this row is out of place or never closed; put the whole "
                           "cell in quotes, and double those inside it."),
                    file, *parsed.bad_line);
    }
    return {.rows = std::move(parsed.rows)};
}

} // namespace verbena
