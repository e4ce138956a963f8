// Rows of text, lined up in columns.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace verbena {

struct Table {
    enum class Align : std::uint8_t { left, right };

    /// Of every column but the first, which names the rows and is set to the left.
    Align align = Align::right;
    std::vector<std::vector<std::string>> rows;

    std::vector<std::string> lines() const;
};

} // namespace verbena
