// Sentences for users, kept as a template and its arguments so that the window can translate them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

/// A template with `%1` to `%9` in it. Only `phrase` makes one, so users' text is never taken for a template.
struct Phrase {
    std::string_view text;
};

/// Marks a template for translators; `lupdate` finds it with `-tr-function-alias QT_TRID_NOOP+=phrase`.
consteval Phrase phrase(std::string_view text) {
    return Phrase{text};
}

class Message {
public:
    Message() = default;

    /// Arguments are strings, paths, integers or other messages. Format a fraction before passing it.
    template <typename... Arguments>
    explicit Message(Phrase pattern, const Arguments&... arguments)
        : pattern_(pattern.text), arguments_{spell(arguments)...} {}

    /// The English sentence.
    std::string text() const { return fill(pattern_); }

    /// `pattern`, which is a translation of this message's, with the arguments in their places.
    std::string fill(std::string_view pattern) const;

    const std::string& pattern() const { return pattern_; }
    bool empty() const { return pattern_.empty(); }

    bool operator==(const Message&) const = default;
    friend void to_json(nlohmann::json& json, const Message& message);
    friend void from_json(const nlohmann::json& json, Message& message);

private:
    static std::string spell(std::convertible_to<std::string_view> auto const& text) {
        return std::string(std::string_view(text));
    }
    static std::string spell(std::same_as<std::filesystem::path> auto const& path) { return path.string(); }
    static std::string spell(std::integral auto number) { return std::to_string(number); }
    static std::string spell(const Message& message) { return message.text(); }

    std::string pattern_;
    std::vector<std::string> arguments_;
};

} // namespace verbena
