#include "base/message.h"

#include "base/catalogue.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

namespace verbena {

Message Message::literal(Kind kind, std::string_view text) {
    Message message;
    message.kind_ = kind;
    message.pattern_ = text;
    return message;
}

bool Message::operator==(const Message& other) const = default;

std::string Message::text() const {
    return text_in(english_catalogue());
}

std::string Message::text_in(const Catalogue& catalogue) const {
    if (kind_ != Kind::pattern) {
        return pattern_;
    }
    std::optional<std::int64_t> count;
    if (const auto first = std::ranges::find(arguments_, Kind::integer, &Message::kind_);
        !singular_.empty() && first != arguments_.end()) {
        count = std::strtoll(first->pattern_.c_str(), nullptr, 10);
    }
    const std::string pattern = catalogue.find(pattern_, count).value_or(count == 1 ? singular_ : pattern_);

    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = at + 1 < pattern.size() ? pattern[at + 1] : '\0';
        const auto index = static_cast<std::size_t>(next - '1');
        if (pattern[at] == '%' && index < arguments_.size()) {
            filled += arguments_[index].text_in(catalogue);
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

void to_json(nlohmann::json& json, const Message& message) {
    switch (message.kind_) {
    case Message::Kind::text:
        json = message.pattern_;
        break;
    case Message::Kind::integer:
        json = nlohmann::json::parse(message.pattern_);
        break;
    case Message::Kind::pattern:
        json = {{"pattern", message.pattern_}, {"arguments", message.arguments_}};
        if (!message.singular_.empty()) {
            json["singular"] = message.singular_;
        }
    }
}

void from_json(const nlohmann::json& json, Message& message) {
    if (json.is_string()) {
        message = Message::literal(Message::Kind::text, json.get<std::string>());
    } else if (json.is_number_integer()) {
        message = Message::literal(Message::Kind::integer, json.dump());
    } else {
        message = Message();
        json.at("pattern").get_to(message.pattern_);
        json.at("arguments").get_to(message.arguments_);
        message.singular_ = json.value("singular", "");
    }
}

} // namespace verbena
