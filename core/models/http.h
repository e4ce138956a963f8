// HTTP GET, with the body handed over as it arrives.
#pragma once

#include "base/monitor.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace verbena {

struct HttpRequest {
    std::string url;
    /// Goes only to the host and port of `url`, never to another that a redirect names.
    std::optional<std::string> bearer_token;
    /// The first byte wanted. A server may ignore it, and start at 0.
    std::uint64_t offset = 0;
    /// How long to wait for a connection, or for more bytes.
    std::chrono::seconds patience{};
};

struct HttpOutcome {
    /// Zero if no answer came.
    long status = 0;
    /// Where the answer came from, after redirects.
    std::string url;
    /// The hub's `X-Error-Code` and `X-Error-Message` headers.
    std::string error_code;
    std::string error_message;
    /// Why the connection failed or broke off; empty if it did not.
    std::string network_failure;

    bool is_refused() const { return status >= 400; }
};

/// Gets bytes of a successful answer, and where in the whole resource they start. It may throw.
using HttpReceiver = std::function<void(std::string_view bytes, std::uint64_t offset)>;

/// Follows redirects. Throws `Cancelled` when the monitor asks to stop.
HttpOutcome http_get(const HttpRequest& request, const HttpReceiver& receive, const Monitor& monitor);

/// Where a link on the page at `base` leads. Empty if either is no address.
std::string resolve_link(const std::string& base, const std::string& link);

} // namespace verbena
