#include "browse/matcher.h"

#include "platform/machine.h"
#include "text/characters.h"
#include "text/folding.h"

#include <algorithm>
#include <cstring>

namespace verbena {
namespace {

std::vector<TextRange> without_overlaps(const std::vector<TextRange>& sorted) {
    std::vector<TextRange> apart;
    for (const TextRange range : sorted) {
        if (apart.empty() || !apart.back().overlaps(range)) {
            apart.push_back(range);
        }
    }
    return apart;
}

} // namespace

Matcher::Matcher(Pattern pattern) : pattern_(std::move(pattern)) {
    if (pattern_.regex) {
        regex_.emplace(pattern_.text,
                       Regex::Options{.ignore_case = !pattern_.exact, .whole_words = pattern_.whole_words});
    } else {
        folded_ = fold(pattern_.text);
        spellings_ = equivalent_spellings(pattern_.text);
    }
}

bool Matcher::occurs_in(std::string_view text) {
    if (regex_) {
        return regex_->find(text, std::nullopt).has_value();
    }
    if (!pattern_.exact) {
        return occurs_in_folded(fold(text));
    }
    return std::ranges::any_of(spellings_,
                               [&](const std::string& spelling) { return find_phrase(text, spelling, 0).has_value(); });
}

bool Matcher::occurs_in_folded(std::string_view folded) const {
    return find_phrase(folded, folded_, 0).has_value();
}

std::vector<TextRange> Matcher::ranges_in(std::string_view text) {
    std::vector<TextRange> ranges;
    if (regex_) {
        for (auto found = regex_->find(text, std::nullopt); found; found = regex_->find(text, found)) {
            ranges.push_back(*found);
        }
        return ranges;
    }
    if (pattern_.exact) {
        for (const std::string& spelling : spellings_) {
            std::ranges::copy(find_phrases(text, spelling), std::back_inserter(ranges));
        }
        std::ranges::sort(ranges);
    } else {
        const FoldedText folded(text);
        for (const TextRange found : find_phrases(folded.text(), folded_)) {
            ranges.push_back(folded.original_of(found));
        }
    }
    // `s` is found twice in one `ß`.
    return without_overlaps(ranges);
}

ReplacedText Matcher::replace_in(std::string_view text, std::string_view replacement) {
    Rewording rewording;
    if (regex_) {
        for (auto found = regex_->find(text, std::nullopt); found; found = regex_->find(text, found)) {
            rewording.emplace(*found, regex_->expand(text, replacement));
        }
    } else {
        for (const TextRange match : ranges_in(text)) {
            // A match of half a letter, as `s` is of `ß`, would take the other half with it.
            if (pattern_.exact || fold(match.of(text)) == folded_) {
                rewording.emplace(match, replacement);
            }
        }
    }
    return reword(text, rewording);
}

std::optional<TextRange> Matcher::find_phrase(std::string_view text, std::string_view phrase, std::size_t from) const {
    while (!phrase.empty() && from + phrase.size() <= text.size()) {
        // Half of all Cyrillic letters share their first byte.
        const std::size_t begin = find_bytes(text, phrase, from);
        if (begin == std::string_view::npos) {
            break;
        }
        const TextRange range{.begin = begin, .end = begin + phrase.size()};
        const bool cuts_off_accent = pattern_.exact && (splits_letter(text, begin) || splits_letter(text, range.end));
        if (!cuts_off_accent && (!pattern_.whole_words || is_whole_words(text, range))) {
            return range;
        }
        from = begin + 1;
    }
    return std::nullopt;
}

std::vector<TextRange> Matcher::find_phrases(std::string_view text, std::string_view phrase) const {
    std::vector<TextRange> ranges;
    for (auto found = find_phrase(text, phrase, 0); found; found = find_phrase(text, phrase, found->end)) {
        ranges.push_back(*found);
    }
    return ranges;
}

void Watchdog::check() {
    // Some hundred times what an ordinary expression needs.
    constexpr std::chrono::microseconds time_for_an_entry(200);
    monitor_->throw_if_stopped();
    deadline_ += time_for_an_entry;
    if (pattern_->regex && std::chrono::steady_clock::now() > deadline_) {
        throw_runaway_regex(pattern_->text);
    }
}

} // namespace verbena
