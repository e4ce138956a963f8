#include "correcting/word_changes.h"

#include "text/word_diff.h"

#include <algorithm>

namespace verbena {
namespace {

/// For each gap before, between and behind the unchanged tokens, what has changed in it.
std::vector<TextRange> changed_gaps(std::string_view text, const std::vector<TextRange>& changed) {
    std::vector<TextRange> gaps(1);
    auto next = changed.begin();
    for (const TextRange token : token_ranges(text)) {
        while (next != changed.end() && next->end <= token.begin) {
            ++next;
        }
        if (next != changed.end() && next->overlaps(token)) {
            gaps.back() = *next;
        } else {
            gaps.push_back({.begin = token.end, .end = token.end});
        }
    }
    return gaps;
}

} // namespace

std::vector<WordChange> word_changes(std::string_view before, std::string_view after) {
    const WordDiff diff = diff_words(before, after);
    const std::vector<TextRange> removed = changed_gaps(before, diff.removed);
    const std::vector<TextRange> added = changed_gaps(after, diff.added);
    std::vector<WordChange> changes;
    for (std::size_t gap = 0; gap < removed.size(); ++gap) {
        if (removed[gap].size() + added.at(gap).size() > 0) {
            changes.push_back({.before = removed[gap], .after = added[gap]});
        }
    }
    return changes;
}

InlineDiff inline_diff(std::string_view before, std::string_view after) {
    InlineDiff diff;
    const auto append = [&diff](std::string_view words, std::vector<TextRange>& marks) {
        if (!words.empty()) {
            marks.push_back({.begin = diff.text.size(), .end = diff.text.size() + words.size()});
            diff.text += words;
        }
    };
    std::size_t copied = 0;
    for (const WordChange& change : word_changes(before, after)) {
        diff.text += before.substr(copied, change.before.begin - copied);
        append(change.before.of(before), diff.removed);
        const bool starts_text = diff.text.empty();
        if (change.after.size() > 0 && !starts_text) {
            diff.text += ' ';
        }
        append(change.after.of(after), diff.added);
        if (starts_text) {
            diff.text += ' ';
        }
        copied = change.before.end;
    }
    diff.text += before.substr(copied);
    return diff;
}

} // namespace verbena
