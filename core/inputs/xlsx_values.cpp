#include "inputs/xlsx_values.h"

#include "base/limits.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

namespace verbena {
namespace {

constexpr std::size_t escape_size = std::string_view("_x000D_").size();

std::optional<char32_t> escape_at_start(std::string_view text) {
    if (text.size() < escape_size || !text.starts_with("_x") || text[escape_size - 1] != '_') {
        return std::nullopt;
    }
    std::uint16_t unit = 0;
    const char* end = &text[escape_size - 1];
    return std::from_chars(&text[2], end, unit, 16).ptr == end ? std::optional<char32_t>(unit) : std::nullopt;
}

bool is_half_of_a_pair(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

} // namespace

std::optional<std::size_t> column_of_reference(std::string_view reference) {
    std::size_t number = 0;
    for (; !reference.empty() && reference.front() >= 'A' && reference.front() <= 'Z'; reference.remove_prefix(1)) {
        number = std::min(number * 26 + static_cast<std::size_t>(reference.front() - 'A' + 1), limits::columns + 1);
    }
    return number > 0 ? std::optional(number - 1) : std::nullopt;
}

std::string unescape_xlsx(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::optional<char32_t> unit = escape_at_start(text);
        if (unit && *unit != 0 && !is_half_of_a_pair(*unit)) {
            plain += to_utf8(std::u32string(1, *unit));
            text.remove_prefix(escape_size);
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

bool is_date_format(unsigned id, std::string_view code) {
    char awaited = '\0';
    for (const char byte : code) {
        if (awaited != '\0') {
            awaited = byte == awaited || awaited == '\\' ? '\0' : awaited;
        } else if (byte == '"' || byte == '[' || byte == '\\') {
            awaited = byte == '[' ? ']' : byte;
        } else if (std::string_view("dDyY").find(byte) != std::string_view::npos) {
            return true;
        }
    }
    return (id >= 14 && id <= 17) || id == 22;
}

std::string spell_date(std::string_view number, bool counts_from_1904) {
    namespace chrono = std::chrono;
    constexpr double last_day = 2'958'466;
    double days = -1;
    std::from_chars(number.data(), number.data() + number.size(), days);
    if (std::isnan(days) || days < 0 || days > last_day) {
        return std::string(number);
    }
    // Excel takes 1900 for a leap year, so its days before that March are off by one.
    const chrono::year_month_day start_1900 = chrono::year(1899) / 12 / (days < 61 ? 31 : 30);
    const chrono::sys_days start = counts_from_1904 ? chrono::year(1904) / 1 / 1 : start_1900;
    const auto moment = start + chrono::seconds(std::llround(days * 86'400));
    const auto day = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date(day);
    const chrono::hh_mm_ss time(moment - day);
    const std::string spelled = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                                            static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    return moment == day ? spelled
                         : fmt::format("{}T{:02}:{:02}:{:02}", spelled, time.hours().count(), time.minutes().count(),
                                       time.seconds().count());
}

} // namespace verbena
