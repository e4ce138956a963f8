#include "ratings/blind_items.h"

#include "base/hash.h"
#include "text/characters.h"
#include "text/quoting.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace verbena {
namespace {

std::string with_plain_marks(std::string_view text) {
    std::string plain = with_plain_apostrophes(text);
    for (const std::string_view quote : {"``", "''", "“", "”", "„", "«", "»"}) {
        plain = replace_all(plain, quote, "\"");
    }
    for (const std::string_view dash : {"–", "—"}) {
        plain = replace_all(plain, dash, "-");
    }
    return plain;
}

/// Marks that belong to the word before them, and English clitics as tokenizers cut them off. `.5` is a number.
bool leans_left(std::string_view token) {
    const bool is_fraction = token.size() > 1 && token.front() == '.' && token[1] >= '0' && token[1] <= '9';
    const bool is_possessive = token.starts_with("'s") && !splits_word(token, 2);
    return (std::string_view(".,;:!?)]%").find(token.front()) != std::string_view::npos && !is_fraction) ||
           is_possessive || token == "n't";
}

std::string with_plain_spacing(std::string_view text) {
    std::string spaced;
    bool is_in_quotation = false;
    for (const std::string_view token : split_at_spaces(text)) {
        const bool follows_opening =
            spaced.ends_with('(') || spaced.ends_with('[') || (is_in_quotation && spaced.ends_with('"'));
        const bool closes_quotation =
            is_in_quotation && token.starts_with('"') && leans_left(token.size() > 1 ? token.substr(1) : ".");
        if (!spaced.empty() && !follows_opening && !closes_quotation && !leans_left(token)) {
            spaced += ' ';
        }
        spaced += token;
        is_in_quotation = is_in_quotation != (std::ranges::count(token, '"') % 2 == 1);
    }
    return spaced;
}

std::uint64_t lot_of(EntryId entry, std::string_view rater = {}, std::string_view text = {}) {
    return stable_hash(fmt::format("{}\n{}\n{}", static_cast<std::uint64_t>(entry), rater, text));
}

} // namespace

std::string disguised(std::string_view text) {
    std::string plain(text);
    // One step can bare another, as when a text is quoted twice.
    for (std::string before; plain != before;) {
        before = plain;
        plain = with_plain_spacing(with_plain_marks(without_csv_quoting(before)));
    }
    return plain;
}

void shuffle_for_rating(std::span<EntryId> entries) {
    std::vector<std::pair<std::uint64_t, EntryId>> by_lot;
    by_lot.reserve(entries.size());
    for (const EntryId entry : entries) {
        by_lot.emplace_back(lot_of(entry), entry);
    }
    std::ranges::sort(by_lot);
    std::ranges::transform(by_lot, entries.begin(), [](const auto& drawn) { return drawn.second; });
}

std::vector<RatingItem> blind_items(const Entry& entry, std::span<const std::shared_ptr<const System>> systems,
                                    RatingMode mode, std::string_view rater) {
    std::set<std::string> texts;
    for (const std::shared_ptr<const System>& system : systems) {
        if (const auto output = system->outputs.find(entry.id); output != system->outputs.end()) {
            texts.insert(disguised(output->second.text));
        }
    }
    std::vector<RatingItem> items;
    for (auto first = texts.begin(); first != texts.end(); ++first) {
        const RatingItem item{
            .entry = entry.id, .language = systems.front()->language, .triples = entry.triples, .text = *first};
        if (mode == RatingMode::scores) {
            items.push_back(item);
            continue;
        }
        for (auto second = std::next(first); second != texts.end(); ++second) {
            RatingItem& pair = items.emplace_back(item);
            pair.rival = *second;
            if (lot_of(entry.id, rater, *first + *second) % 2 == 1) {
                std::swap(pair.text, *pair.rival);
            }
        }
    }
    std::ranges::sort(items, {}, [&](const RatingItem& item) {
        return lot_of(entry.id, rater, item.text + '\n' + item.rival.value_or(""));
    });
    return items;
}

} // namespace verbena
