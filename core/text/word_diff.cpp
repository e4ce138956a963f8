#include "text/word_diff.h"

#include "text/characters.h"
#include "text/unicode.h"

#include <algorithm>
#include <span>

namespace verbena {
namespace {

/// Each token views its text, so it also tells where it stands.
using Tokens = std::span<const std::string_view>;

std::vector<std::string_view> tokens_of(std::string_view text) {
    std::vector<std::string_view> tokens;
    std::ranges::transform(token_ranges(text), std::back_inserter(tokens),
                           [text](TextRange range) { return range.of(text); });
    return tokens;
}

/// For each start of `others`, from the empty one, the length of its longest common subsequence with `tokens`.
template <typename Iterator>
std::vector<std::size_t> common_lengths(Iterator token, const Iterator& end, const Iterator& others,
                                        std::size_t count) {
    std::vector<std::size_t> lengths(count + 1);
    for (; token != end; ++token) {
        std::size_t diagonal = 0;
        Iterator other = others;
        for (std::size_t length = 1; length <= count; ++length, ++other) {
            const std::size_t above = lengths[length];
            lengths[length] = *token == *other ? diagonal + 1 : std::max(above, lengths[length - 1]);
            diagonal = above;
        }
    }
    return lengths;
}

/// Hirschberg's method, whose memory grows only with the texts' length.
class Differ {
public:
    Differ(std::string_view before, std::string_view after) : before_(before), after_(after) {}

    void compare(Tokens first, Tokens second) {
        while (!first.empty() && !second.empty() && first.front() == second.front()) {
            first = first.subspan(1);
            second = second.subspan(1);
        }
        if (first.size() > 1 && !second.empty()) {
            const std::size_t middle = first.size() / 2;
            const std::size_t cut = best_cut(first.first(middle), first.subspan(middle), second);
            compare(first.first(middle), second.first(cut));
            compare(first.subspan(middle), second.subspan(cut));
            return;
        }
        const auto kept = first.empty() ? second.end() : std::ranges::find(second, first.front());
        mark({second.begin(), kept}, after_, diff_.added);
        if (kept == second.end()) {
            mark(first, before_, diff_.removed);
        } else {
            mark({kept + 1, second.end()}, after_, diff_.added);
        }
    }

    WordDiff take() && { return std::move(diff_); }

private:
    static std::size_t best_cut(Tokens head, Tokens tail, Tokens others) {
        std::vector<std::size_t> lengths = common_lengths(head.begin(), head.end(), others.begin(), others.size());
        const auto behind = common_lengths(tail.rbegin(), tail.rend(), others.rbegin(), others.size());
        std::ranges::transform(lengths.begin(), lengths.end(), behind.rbegin(), behind.rend(), lengths.begin(),
                               std::plus());
        return static_cast<std::size_t>(std::ranges::max_element(lengths) - lengths.begin());
    }

    static void mark(Tokens tokens, std::string_view text, std::vector<TextRange>& ranges) {
        for (const std::string_view token : tokens) {
            const auto begin = static_cast<std::size_t>(token.data() - text.data());
            if (ranges.empty() || !is_blank(TextRange{.begin = ranges.back().end, .end = begin}.of(text))) {
                ranges.push_back({.begin = begin});
            }
            ranges.back().end = begin + token.size();
        }
    }

    std::string_view before_;
    std::string_view after_;
    WordDiff diff_;
};

} // namespace

std::vector<TextRange> token_ranges(std::string_view text) {
    std::vector<TextRange> tokens;
    std::size_t offset = 0;
    const auto add_marks_up_to = [&](std::size_t end) {
        while (offset < end) {
            const std::size_t start = offset;
            if (!is_space(step_forward(text, offset))) {
                tokens.push_back({.begin = start, .end = offset});
            }
        }
    };
    for (const TextRange word : word_ranges(text)) {
        add_marks_up_to(word.begin);
        tokens.push_back(word);
        offset = word.end;
    }
    add_marks_up_to(text.size());
    return tokens;
}

WordDiff diff_words(std::string_view before, std::string_view after) {
    Differ differ(before, after);
    differ.compare(tokens_of(before), tokens_of(after));
    return std::move(differ).take();
}

} // namespace verbena
