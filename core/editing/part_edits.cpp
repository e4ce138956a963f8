#include "editing/part_edits.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number_parsing.h"
#include "editing/corpus_edits.h"
#include "text/unicode.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace verbena {
namespace {

constexpr Phrase setting_parts = phrase("Set parts");
constexpr Phrase clearing_parts = phrase("Clear parts");

[[noreturn]] void refuse_as_parts(std::string_view text) {
    throw Error(phrase("\"%1\" names no parts; give the triples' numbers, with commas between those of a part and "
                       "slashes between parts, as in 1,3/2/4-6."),
                text);
}

/// `digits` are a piece of `text`.
std::size_t triple_numbered(std::string_view digits, std::string_view text) {
    const std::size_t number = parse_number<std::size_t>(trim(digits)).value_or(0);
    if (number == 0 || number > limits::triples_per_entry) {
        refuse_as_parts(text);
    }
    return number - 1;
}

std::vector<std::size_t> parse_part(std::string_view part, std::string_view text) {
    std::vector<std::size_t> triples;
    for (const auto piece : std::views::split(part, ',')) {
        const std::string_view range(piece.begin(), piece.end());
        const std::size_t dash = range.find('-');
        const std::size_t first = triple_numbered(range.substr(0, dash), text);
        const std::size_t last = dash == std::string_view::npos ? first : triple_numbered(range.substr(dash + 1), text);
        if (last < first || triples.size() > limits::triples_per_entry) {
            refuse_as_parts(text);
        }
        std::ranges::copy(std::views::iota(first, last + 1), std::back_inserter(triples));
    }
    return triples;
}

} // namespace

TripleParts parse_parts(std::string_view text) {
    TripleParts parts;
    for (const auto piece : std::views::split(text, '/')) {
        parts.push_back(parse_part({piece.begin(), piece.end()}, text));
    }
    if (parts.empty() || std::ranges::any_of(parts, &TripleParts::value_type::empty)) {
        refuse_as_parts(text);
    }
    return parts;
}

ChangeSet set_own_parts(const Project& project, std::span<const EntryId> ids, const TripleParts& parts) {
    return change_entries(project, ids, Message(parts.empty() ? clearing_parts : setting_parts), [&](Entry& entry) {
        if (!parts.empty() && !are_parts_of(parts, entry.triples.size())) {
            throw Error(phrase("The parts %1 do not fit entry %2; name each of its triples once, from 1 to %3."),
                        spell_parts(parts), project.position_of(entry.id).value() + 1, entry.triples.size());
        }
        entry.own_parts = parts;
    });
}

bool is_edit_of_parts(const Message& title) {
    return title.pattern() == setting_parts.text || title.pattern() == clearing_parts.text;
}

PartPlace place_of_triple(const TripleParts& parts, std::size_t triple) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (const auto found = std::ranges::find(parts[part], triple); found != parts[part].end()) {
            return {.part = part, .row = static_cast<std::size_t>(found - parts[part].begin())};
        }
    }
    return {.part = parts.size()};
}

TripleParts move_triples(TripleParts parts, std::span<const std::size_t> triples, const PartPlace& to) {
    // The old places are only marked at first, so that `to` still means what it did.
    constexpr std::size_t vacated = limits::triples_per_entry;
    const std::set<std::size_t> moved(triples.begin(), triples.end());
    for (std::vector<std::size_t>& part : parts) {
        std::ranges::replace_if(part, [&moved](std::size_t triple) { return moved.contains(triple); }, vacated);
    }
    if (to.row) {
        std::vector<std::size_t>& part = parts.at(to.part);
        part.insert(part.begin() + static_cast<std::ptrdiff_t>(std::min(*to.row, part.size())), triples.begin(),
                    triples.end());
    } else {
        parts.emplace(parts.begin() + static_cast<std::ptrdiff_t>(std::min(to.part, parts.size())), triples.begin(),
                      triples.end());
    }
    for (std::vector<std::size_t>& part : parts) {
        std::erase(part, vacated);
    }
    std::erase_if(parts, [](const std::vector<std::size_t>& part) { return part.empty(); });
    return parts;
}

} // namespace verbena
