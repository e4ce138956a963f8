// Finding one phrase or regular expression in texts.
#pragma once

#include "base/monitor.h"
#include "browse/regex.h"
#include "browse/rewording.h"

#include <chrono>
#include <vector>

namespace verbena {

/// What is typed into a search box, and the three switches beside it.
struct Pattern {
    std::string text;
    /// Otherwise all that `fold` removes is ignored; in a regular expression, only case is.
    bool exact = false;
    bool whole_words = false;
    bool regex = false;

    bool operator==(const Pattern&) const = default;
};

/// For one thread at a time. An empty phrase is found nowhere.
class Matcher {
public:
    /// Throws an `Error` that explains a bad regular expression.
    explicit Matcher(Pattern pattern);

    bool occurs_in(std::string_view text);
    /// In order, and without overlaps.
    std::vector<TextRange> ranges_in(std::string_view text);
    /// `replacement` is literal, unless the pattern is a regular expression.
    ReplacedText replace_in(std::string_view text, std::string_view replacement);

    /// What the folded form of a text must hold for a match. Empty for a regular expression.
    const std::string& folded_phrase() const { return folded_; }
    /// For a pattern that is neither exact nor a regular expression.
    bool occurs_in_folded(std::string_view folded) const;

private:
    std::optional<TextRange> find_phrase(std::string_view text, std::string_view phrase, std::size_t from) const;
    std::vector<TextRange> find_phrases(std::string_view text, std::string_view phrase) const;

    Pattern pattern_;
    std::string folded_;
    std::vector<std::string> spellings_;
    std::optional<Regex> regex_;
};

/// Ends a pass over a corpus when the user asks, or when a regular expression is slow in text after text without
/// reaching its limit in any one.
class Watchdog {
public:
    Watchdog(const Pattern& pattern, const Monitor& monitor) : pattern_(&pattern), monitor_(&monitor) {}

    /// Call it for each entry.
    void check();

private:
    const Pattern* pattern_;
    const Monitor* monitor_;
    std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(2);
};

} // namespace verbena
