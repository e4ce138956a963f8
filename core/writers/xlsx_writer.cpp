#include "base/error.h"
#include "base/files.h"
#include "writers/table_rows.h"
#include "writers/table_writer.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <cctype>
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
    Workbook(const char* sheet_name, std::span<const ExportColumn> columns)
        : columns_(columns), book_(workbook_new(file().c_str()), lxw_workbook_free) {
        if (book_ == nullptr) {
            throw std::bad_alloc();
        }
        sheet_ = workbook_add_worksheet(book_.get(), sheet_name);
        number_ = workbook_add_format(book_.get());
        format_set_align(number_, LXW_ALIGN_VERTICAL_TOP);
        // The text format also keeps what is later typed into the cell from becoming a formula or a date.
        text_ = workbook_add_format(book_.get());
        format_set_num_format(text_, "@");
        format_set_align(text_, LXW_ALIGN_VERTICAL_TOP);
        format_set_text_wrap(text_);
        lxw_format* heading = workbook_add_format(book_.get());
        format_set_bold(heading);

        lxw_col_t column = 0;
        for (const auto& [name, width, is_number] : columns_) {
            worksheet_set_column(sheet_, column, column, width, is_number ? number_ : text_);
            worksheet_write_string(sheet_, 0, column++, name, heading);
        }
        worksheet_freeze_panes(sheet_, 1, 0);
    }

    void add_row(std::span<const std::string> row) {
        ++last_row_;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const lxw_error failure = add_cell(static_cast<lxw_col_t>(column), row[column]);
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

    std::string finish() && {
        worksheet_autofilter(sheet_, 0, 0, last_row_, static_cast<lxw_col_t>(columns_.size() - 1));
        check(workbook_close(book_.release()));
        return read_file(file());
    }

private:
    lxw_error add_cell(lxw_col_t column, const std::string& cell) {
        if (columns_[column].is_number) {
            return worksheet_write_number(sheet_, last_row_, column, std::stoi(cell), number_);
        }
        return worksheet_write_string(sheet_, last_row_, column, escape_for_workbook(cell).c_str(), text_);
    }

    static void check(lxw_error failure) {
        if (failure != LXW_NO_ERROR) {
            throw Error(phrase("Cannot make the workbook: %1 Check that %2 has free space."), lxw_strerror(failure),
                        fs::temp_directory_path());
        }
    }

    /// The library writes only to files.
    fs::path file() const { return scratch_ / "corpus.xlsx"; }

    std::span<const ExportColumn> columns_;
    TemporaryFolder scratch_;
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book_;
    lxw_worksheet* sheet_ = nullptr;
    lxw_format* number_ = nullptr;
    lxw_format* text_ = nullptr;
    lxw_row_t last_row_ = 0;
};

} // namespace

std::string to_xlsx(std::span<const Entry> entries) {
    const std::vector<ExportColumn> columns = export_columns_for(entries);
    Workbook workbook("Corpus", columns);
    for_each_row(entries, "\n", [&workbook](const ExportRow& row) { workbook.add_row(row); });
    return std::move(workbook).finish();
}

std::string table_to_xlsx(const ExportTable& table) {
    Workbook workbook(table.name, table.columns);
    for (const std::vector<std::string>& row : table.rows) {
        workbook.add_row(row);
    }
    return std::move(workbook).finish();
}

} // namespace verbena
