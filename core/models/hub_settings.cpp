#include "models/hub_settings.h"

#include "base/platform.h"
#include "text/unicode.h"

#include <charconv>

namespace verbena {
namespace {

std::optional<fs::path> path_variable(const char* name) {
    const auto value = environment(name);
    const auto home = environment("HOME");
    return value && home && value->starts_with("~/") ? *home + value->substr(1) : value;
}

fs::path hub_home() {
    const auto folder = path_variable("HF_HOME");
    return folder ? *folder : cache_home() / "huggingface";
}

} // namespace

fs::path hub_cache_folder() {
    const auto folder = path_variable("HF_HUB_CACHE");
    return fs::absolute(folder ? *folder : hub_home() / "hub");
}

std::string hub_endpoint() {
    const std::string endpoint = environment("HF_ENDPOINT").value_or("https://huggingface.co");
    return endpoint.substr(0, endpoint.find_last_not_of('/') + 1);
}

std::optional<std::string> hub_token() {
    auto token = environment("HF_TOKEN");
    if (!token) {
        const fs::path file = path_variable("HF_TOKEN_PATH").value_or(hub_home() / "token");
        token = fs::exists(file) ? read_file(file) : "";
    }
    return is_blank(*token) ? std::nullopt : std::optional(std::string(trim(*token)));
}

bool hub_is_offline() {
    const std::string value = to_lower(environment("HF_HUB_OFFLINE").value_or(""));
    return value == "1" || value == "on" || value == "yes" || value == "true";
}

std::chrono::seconds hub_patience() {
    const std::string value = environment("HF_HUB_DOWNLOAD_TIMEOUT").value_or("");
    std::uint16_t seconds = 30;
    std::from_chars(value.data(), value.data() + value.size(), seconds);
    return std::chrono::seconds(seconds);
}

} // namespace verbena
