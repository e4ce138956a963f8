// Collects the rows of a sheet, within the limits.
#pragma once

#include "inputs/sheet.h"

#include <utility>

namespace verbena {

/// A few bytes of a file can ask for many or large cells, so it is their memory that is limited.
class SheetBuilder {
public:
    explicit SheetBuilder(fs::path file) : file_(std::move(file)) {}

    void put(std::size_t line, std::size_t column, std::string_view text);
    /// Drops the row if it is blank.
    void end_row(std::size_t line);

    std::size_t next_column() const { return cells_.size(); }
    /// Starts the next sheet, which has what is left of the limit.
    std::vector<SheetRow> take_rows() { return std::exchange(rows_, {}); }

private:
    fs::path file_;
    std::vector<SheetRow> rows_;
    std::vector<std::string> cells_;
    std::size_t bytes_ = 0;
};

} // namespace verbena
