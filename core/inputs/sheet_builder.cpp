#include "inputs/sheet_builder.h"

#include "base/error.h"
#include "base/limits.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {

void SheetBuilder::put(std::size_t line, std::size_t column, std::string_view text) {
    if (column >= limits::columns) {
        throw Error(phrase("%1, line %2: the row has more columns than the limit of %3."), file_, line,
                    limits::columns);
    }
    const std::size_t width = std::max(cells_.size(), column + 1);
    bytes_ += (width - cells_.size()) * sizeof(std::string) + text.size();
    if (bytes_ > limits::file_bytes) {
        throw Error(phrase("%1, line %2: the cells so far take more than the limit of %3 MB; divide the table."), file_,
                    line, limits::file_bytes / limits::megabyte);
    }
    cells_.resize(width);
    cells_[column] = text;
}

void SheetBuilder::end_row(std::size_t line) {
    if (!std::ranges::all_of(cells_, is_blank)) {
        rows_.push_back({.line = line, .cells = std::move(cells_)});
    }
    cells_.clear();
}

} // namespace verbena
