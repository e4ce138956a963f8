// Sentences for users, kept as a template and its arguments so that the window can translate them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

class Catalogue;

/// A template with `%1` to `%9` in it. Only `phrase` and `plural` make one, so users' text is never taken for a
/// template.
struct Phrase {
    std::string_view text;
    /// Empty unless the wording follows a count.
    std::string_view singular;
};

/// Marks a template for translators; `lupdate` finds it with `-tr-function-alias QT_TRID_NOOP+=phrase`.
consteval Phrase phrase(std::string_view text) {
    return {.text = text};
}

/// The same for a template whose wording follows the count that is its first integer argument:
/// `plural("%1 texts are stale.").or_one("%1 text is stale.")`. A translation has as many forms as its language needs.
consteval auto plural(std::string_view text) {
    struct Plural {
        std::string_view text;
        constexpr Phrase or_one(std::string_view singular) const { return {.text = text, .singular = singular}; }
    };
    return Plural{text};
}

class Message {
public:
    Message() = default;

    /// Arguments are strings, paths, integers or other messages. Format a fraction before passing it.
    template <typename... Arguments>
    explicit Message(Phrase pattern, const Arguments&... arguments)
        : pattern_(pattern.text), singular_(pattern.singular), arguments_{argument(arguments)...} {}

    /// The English sentence.
    std::string text() const;
    /// The sentence in the catalogue's language, and so the messages among its arguments.
    std::string text_in(const Catalogue& catalogue) const;

    const std::string& pattern() const { return pattern_; }
    bool empty() const { return pattern_.empty(); }

    bool operator==(const Message& other) const;
    friend void to_json(nlohmann::json& json, const Message& message);
    friend void from_json(const nlohmann::json& json, Message& message);

private:
    /// An argument that is no message is kept as one whose pattern is only to be copied.
    enum class Kind : std::uint8_t { pattern, text, integer };
    static Message literal(Kind kind, std::string_view text);

    static Message argument(std::convertible_to<std::string_view> auto const& text) {
        return literal(Kind::text, text);
    }
    static Message argument(std::same_as<std::filesystem::path> auto const& path) {
        return literal(Kind::text, path.native());
    }
    static Message argument(std::integral auto number) { return literal(Kind::integer, std::to_string(number)); }
    static Message argument(const Message& message) { return message; }

    Kind kind_ = Kind::pattern;
    std::string pattern_;
    std::string singular_;
    std::vector<Message> arguments_;
};

} // namespace verbena
