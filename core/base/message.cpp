#include "base/message.h"

#include <nlohmann/json.hpp>

namespace verbena {

std::string Message::fill(std::string_view pattern) const {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = at + 1 < pattern.size() ? pattern[at + 1] : '\0';
        const auto argument = static_cast<std::size_t>(next - '1');
        if (pattern[at] == '%' && argument < arguments_.size()) {
            text += arguments_[argument];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

void to_json(nlohmann::json& json, const Message& message) {
    json = {{"pattern", message.pattern_}, {"arguments", message.arguments_}};
}

void from_json(const nlohmann::json& json, Message& message) {
    json.at("pattern").get_to(message.pattern_);
    json.at("arguments").get_to(message.arguments_);
}

} // namespace verbena
