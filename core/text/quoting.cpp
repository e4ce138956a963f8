#include "text/quoting.h"

#include "text/unicode.h"

namespace verbena {

std::string with_plain_apostrophes(std::string_view text) {
    return replace_all(replace_all(replace_all(text, "’", "'"), "‘", "'"), "ʼ", "'");
}

std::string without_csv_quoting(std::string_view text) {
    const std::string_view field = trim(text);
    if (field.size() < 2 || !field.starts_with('"') || !field.ends_with('"')) {
        return std::string(text);
    }
    std::string content;
    for (std::string_view rest = field.substr(1, field.size() - 2); !rest.empty();) {
        const bool is_quote = rest.starts_with('"');
        if (is_quote && !rest.starts_with(R"("")")) {
            return std::string(text);
        }
        content.push_back(rest.front());
        rest.remove_prefix(is_quote ? 2 : 1);
    }
    return content;
}

} // namespace verbena
