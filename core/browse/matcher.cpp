#include "browse/matcher.h"

#include "browse/characters.h"
#include "browse/folding.h"

#include <cstring>

namespace verbena {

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
    return pattern_.exact ? find_exact(text, 0).has_value() : occurs_in_folded(fold(text));
}

bool Matcher::occurs_in_folded(std::string_view folded) const {
    return find_phrase(folded, folded_, 0).has_value();
}

std::vector<TextRange> Matcher::ranges_in(std::string_view text) {
    if (!regex_ && !pattern_.exact) {
        return folded_ranges_in(text);
    }
    std::vector<TextRange> ranges;
    auto found = regex_ ? regex_->find(text, std::nullopt) : find_exact(text, 0);
    while (found) {
        ranges.push_back(*found);
        found = regex_ ? regex_->find(text, found) : find_exact(text, found->end);
    }
    return ranges;
}

ReplacedText Matcher::replace_in(std::string_view text, std::string_view replacement) {
    ReplacedText replaced;
    std::size_t copied = 0;
    const auto put = [&](TextRange match, std::string_view substitute) {
        replaced.text += text.substr(copied, match.begin - copied);
        replaced.removed.push_back(match);
        replaced.inserted.push_back({.begin = replaced.text.size(), .end = replaced.text.size() + substitute.size()});
        replaced.text += substitute;
        copied = match.end;
    };
    if (regex_) {
        for (auto found = regex_->find(text, std::nullopt); found; found = regex_->find(text, found)) {
            put(*found, regex_->expand(text, replacement));
        }
    } else {
        for (const TextRange match : ranges_in(text)) {
            put(match, replacement);
        }
    }
    replaced.text += text.substr(copied);
    return replaced;
}

std::optional<TextRange> Matcher::find_phrase(std::string_view text, std::string_view phrase, std::size_t from) const {
    while (!phrase.empty() && from + phrase.size() <= text.size()) {
        // `find` stops at each first byte, which half of all Cyrillic letters share.
        const void* found = ::memmem(text.data() + from, text.size() - from, phrase.data(), phrase.size());
        if (found == nullptr) {
            break;
        }
        const auto begin = static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
        const TextRange range{.begin = begin, .end = begin + phrase.size()};
        const bool is_whole_letters = !splits_letter(text, range.begin) && !splits_letter(text, range.end);
        if (is_whole_letters && (!pattern_.whole_words || is_whole_words(text, range))) {
            return range;
        }
        from = begin + 1;
    }
    return std::nullopt;
}

std::optional<TextRange> Matcher::find_exact(std::string_view text, std::size_t from) const {
    std::optional<TextRange> first;
    for (const std::string& spelling : spellings_) {
        const std::optional<TextRange> found = find_phrase(text, spelling, from);
        if (found && (!first || found < first)) {
            first = found;
        }
    }
    return first;
}

std::vector<TextRange> Matcher::folded_ranges_in(std::string_view text) const {
    const FoldedText folded(text);
    std::vector<TextRange> ranges;
    for (auto found = find_phrase(folded.text(), folded_, 0); found;
         found = find_phrase(folded.text(), folded_, found->end)) {
        // `s` is found twice in one `ß`.
        const TextRange range = folded.original_of(*found);
        if (ranges.empty() || !ranges.back().overlaps(range)) {
            ranges.push_back(range);
        }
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
