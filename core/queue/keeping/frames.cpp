#include "queue/keeping/frames.h"

#include <fmt/format.h>

#include <cstdlib>

namespace verbena {
namespace {

constexpr std::string_view frame_mark = "verbena-frame ";

} // namespace

std::string to_frame(const Json& message) {
    std::string bytes;
    Json::to_cbor(message, bytes);
    return fmt::format("{}{}\n{}", frame_mark, bytes.size(), bytes);
}

std::optional<Json> take_frame(std::string& received) {
    const std::size_t mark = received.find(frame_mark);
    const std::size_t line_end = received.find('\n', mark);
    if (line_end == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t size = std::strtoull(&received[mark + frame_mark.size()], nullptr, 10);
    if (received.size() - line_end - 1 < size) {
        return std::nullopt;
    }
    Json message = Json::from_cbor(std::string_view(received).substr(line_end + 1, size));
    received.erase(0, line_end + 1 + size);
    return std::make_optional(std::move(message));
}

} // namespace verbena
