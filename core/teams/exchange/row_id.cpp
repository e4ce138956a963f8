#include "teams/exchange/row_id.h"

#include "base/hash.h"
#include "base/number_parsing.h"
#include "teams/team_records.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {

std::uint64_t english_check(std::string_view english) {
    const std::string composed = to_nfc(english);
    return static_cast<std::uint32_t>(stable_hash(fmt::to_string(fmt::join(split_at_spaces(composed), ""))));
}

std::string spell_row_id(const RowId& id) {
    std::string text = fmt::format("v-{}-{:x}-{:x}", id.batch, static_cast<std::uint64_t>(id.entry), id.english);
    for (const CommitId commit : id.shown) {
        text += fmt::format("-{:x}", static_cast<std::uint64_t>(commit));
    }
    return text;
}

std::optional<RowId> parse_row_id(std::string_view text) {
    // Every cell of a table is asked, so most must be turned away at once.
    if (const std::string_view start = trim(text).substr(0, 2); start != "v-" && start != "V-") {
        return std::nullopt;
    }
    const std::string spaced = replace_all(text, "-", " ");
    const std::vector<std::string_view> parts = split_at_spaces(spaced);
    constexpr std::size_t fewest_parts = 5;
    if (parts.size() < fewest_parts) {
        return std::nullopt;
    }
    std::vector<std::uint64_t> numbers;
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const std::optional<std::uint64_t> number = parse_hexadecimal(part);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    RowId id{.batch = to_hex(numbers[0]), .entry = EntryId{numbers[1]}, .english = numbers[2]};
    for (const std::uint64_t commit : std::span(numbers).subspan(3)) {
        id.shown.insert(CommitId{commit});
    }
    return id;
}

} // namespace verbena
