#include "text/lines.h"

#include "base/error.h"
#include "text/unicode.h"

#include <algorithm>
#include <iterator>

namespace verbena {

std::string read_text(const fs::path& file) {
    return to_checked_text(read_file(file), file);
}

std::string to_checked_text(std::string bytes, const fs::path& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string text = std::move(bytes);
    const std::size_t invalid = std::min(find_invalid_utf8(text), text.find('\0'));
    if (invalid != std::string::npos) {
        throw Error(phrase("%1, line %2: the text is not UTF-8; save the file with the encoding UTF-8."), file,
                    line_number_at(text, invalid));
    }
    if (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    return text;
}

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const auto* end = std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
        text.remove_prefix(lines.emplace_back(text.begin(), end).size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::string join_lines(std::span<const std::string> texts) {
    std::string lines;
    for (const std::string& text : texts) {
        const auto breaks_line = [](char byte) { return byte == '\n' || byte == '\r'; };
        std::ranges::replace_copy_if(text, std::back_inserter(lines), breaks_line, ' ');
        lines += '\n';
    }
    return lines;
}

void write_lines(const fs::path& file, std::span<const std::string> texts) {
    write_file(file, join_lines(texts));
}

std::size_t line_number_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace verbena
