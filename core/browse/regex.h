// Regular expressions in Perl's syntax, run by PCRE2.
#pragma once

#include "text/text_range.h"

#include <memory>
#include <optional>
#include <string>

namespace verbena {

/// For one thread at a time.
class Regex {
public:
    struct Options {
        bool ignore_case = false;
        bool whole_words = false;
    };

    /// Throws an `Error` that says what is wrong with the pattern, and where.
    Regex(std::string_view pattern, Options options);
    Regex(Regex&& other) noexcept;
    Regex& operator=(Regex&& other) noexcept;
    Regex(const Regex&) = delete;
    Regex& operator=(const Regex&) = delete;
    ~Regex();

    /// The match that follows `previous`, or else the first. Throws if it takes too many steps.
    std::optional<TextRange> find(std::string_view text, std::optional<TextRange> previous);

    /// `replacement` with `$1`, `${name}` and `$$` filled in from the match that `find` has just returned.
    std::string expand(std::string_view text, std::string_view replacement) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

[[noreturn]] void throw_runaway_regex(std::string_view pattern);

} // namespace verbena
