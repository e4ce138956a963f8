#include "base/error.h"
#include "base/files.h"
#include "writers/table_rows.h"
#include "writers/table_writer.h"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <memory>

namespace verbena {
namespace {

/// In a workbook, `_x000D_` stands for a character. The library spells control characters so, but neither the two
/// others that XML forbids, nor the underscore of a text that only looks like this.
std::string escape_for_workbook(std::string_view cell) {
    std::string escaped;
    while (!cell.empty()) {
        const bool looks_escaped =
            cell.starts_with("_x") && cell.size() >= 6 &&
            std::ranges::all_of(cell.substr(2, 4), [](unsigned char digit) { return std::isxdigit(digit) != 0; });
        if (cell.starts_with("\uFFFE") || cell.starts_with("\uFFFF")) {
            escaped += cell.starts_with("\uFFFE") ? "_xFFFE_" : "_xFFFF_";
            cell.remove_prefix(3);
        } else {
            escaped += looks_escaped ? "_x005F_" : cell.substr(0, 1);
            cell.remove_prefix(1);
        }
    }
    return escaped;
}

class Workbook {
public:
    Workbook() : book_(workbook_new(file().c_str()), lxw_workbook_free) {
        if (book_ == nullptr) {
            throw std::bad_alloc();
        }
        heading_ = workbook_add_format(book_.get());
        format_set_bold(heading_);
    }

    /// `columns` must last until the sheet ends.
    void begin_sheet(const char* name, std::span<const ExportColumn> columns) {
        check(workbook_validate_sheet_name(book_.get(), name));
        sheet_ = workbook_add_worksheet(book_.get(), name);
        columns_ = columns;
        last_row_ = 0;
        lxw_col_t place = 0;
        for (const ExportColumn& column : columns_) {
            worksheet_set_column(sheet_, place, place, column.width, format_for(column, false));
            worksheet_write_string(sheet_, 0, place++, escape_for_workbook(column.name).c_str(), heading_);
        }
        worksheet_freeze_panes(sheet_, 1, 0);
    }

    void add_row(std::span<const std::string> row, const decltype(ExportTable::bold)& bold = {}) {
        ++last_row_;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const lxw_error failure =
                add_cell(static_cast<lxw_col_t>(column), row[column], bold.contains({last_row_ - 1, column}));
            if (failure == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
                throw Error(phrase("Entry %1 has more in the column %2 than the 32,767 characters that an XLSX cell "
                                   "holds; export CSV instead."),
                            row.front(), columns_[column].name);
            }
            if (failure == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE) {
                throw Error(phrase("The corpus has more texts than an XLSX sheet has rows; export CSV instead."));
            }
            check(failure);
        }
    }

    void offer_choices(std::size_t column, std::vector<std::string> choices) {
        std::vector<char*> list;
        std::ranges::transform(choices, std::back_inserter(list), [](std::string& choice) { return choice.data(); });
        list.push_back(nullptr);
        lxw_data_validation validation{.validate = LXW_VALIDATION_TYPE_LIST, .value_list = list.data()};
        const auto place = static_cast<lxw_col_t>(column);
        check(worksheet_data_validation_range(sheet_, 1, place, std::max<lxw_row_t>(last_row_, 1), place, &validation));
    }

    void end_sheet(std::span<const std::string> notes = {}) {
        worksheet_autofilter(sheet_, 0, 0, last_row_, static_cast<lxw_col_t>(columns_.size() - 1));
        // An empty row keeps the notes out of a sort. They are not wrapped, so each runs on across the columns.
        lxw_row_t row = last_row_ + 1;
        lxw_format* plain = notes.empty() ? nullptr : workbook_add_format(book_.get());
        for (const std::string& note : notes) {
            check(worksheet_write_string(sheet_, ++row, 0, escape_for_workbook(note).c_str(), plain));
        }
    }

    std::string finish() && {
        check(workbook_close(book_.release()));
        return read_file(file());
    }

private:
    lxw_format* format_for(const ExportColumn& column, bool is_bold) {
        // The text format also keeps what is later typed into the cell from becoming a formula or a date.
        const std::string digits = column.decimals > 0 ? fmt::format("{:.{}f}", 0.0, column.decimals) : "General";
        const std::string pattern = column.is_number ? digits : "@";
        lxw_format*& format = formats_[{pattern, is_bold}];
        if (format == nullptr) {
            format = workbook_add_format(book_.get());
            format_set_num_format(format, pattern.c_str());
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
            if (!column.is_number) {
                format_set_text_wrap(format);
            }
            if (is_bold) {
                format_set_bold(format);
            }
        }
        return format;
    }

    lxw_error add_cell(lxw_col_t column, const std::string& cell, bool is_bold) {
        lxw_format* format = format_for(columns_[column], is_bold);
        if (const std::optional<double> number = columns_[column].is_number ? number_spelled_by(cell) : std::nullopt) {
            return worksheet_write_number(sheet_, last_row_, column, *number, format);
        }
        return worksheet_write_string(sheet_, last_row_, column, escape_for_workbook(cell).c_str(), format);
    }

    static void check(lxw_error failure) {
        if (failure != LXW_NO_ERROR) {
            throw Error(phrase("Cannot make the workbook: %1 Check that %2 has free space."), lxw_strerror(failure),
                        fs::temp_directory_path());
        }
    }

    /// The library writes only to files.
    fs::path file() const { return scratch_ / "corpus.xlsx"; }

    TemporaryFolder scratch_;
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book_;
    lxw_format* heading_ = nullptr;
    /// By number format, and whether it is bold.
    std::map<std::pair<std::string, bool>, lxw_format*> formats_;

    lxw_worksheet* sheet_ = nullptr;
    std::span<const ExportColumn> columns_;
    lxw_row_t last_row_ = 0;
};

} // namespace

std::string to_xlsx(std::span<const Entry> entries) {
    const std::vector<ExportColumn> columns = export_columns_for(entries);
    Workbook workbook;
    workbook.begin_sheet("Corpus", columns);
    for_each_row(entries, "\n", [&workbook](const ExportRow& row) { workbook.add_row(row); });
    workbook.end_sheet();
    return std::move(workbook).finish();
}

std::string table_to_xlsx(const ExportTable& table) {
    return tables_to_xlsx({&table, 1});
}

std::string tables_to_xlsx(std::span<const ExportTable> tables) {
    Workbook workbook;
    for (const ExportTable& table : tables) {
        workbook.begin_sheet(table.name, table.columns);
        for (const std::vector<std::string>& row : table.rows) {
            workbook.add_row(row, table.bold);
        }
        for (const auto& [column, choices] : table.choices) {
            workbook.offer_choices(column, choices);
        }
        workbook.end_sheet(table.notes);
    }
    return std::move(workbook).finish();
}

} // namespace verbena
