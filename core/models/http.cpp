#include "models/http.h"

#include "base/platform.h"
#include "base/version.h"
#include "models/curl_library.h"

#include <fmt/format.h>

#include <exception>
#include <memory>

namespace verbena {
namespace {

constexpr long partial_content = 206;

struct Transfer {
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl{curl_library().init(), curl_library().cleanup};
    const HttpReceiver* receive = nullptr;
    std::stop_token stop;
    std::uint64_t requested_offset = 0;
    std::uint64_t received = 0;
    /// Exceptions must not pass through libcurl's C frames.
    std::exception_ptr exception;

    long status() const {
        long code = 0;
        curl_library().get_info(curl.get(), CURLINFO_RESPONSE_CODE, &code);
        return code;
    }

    std::string last_url() const {
        const char* url = nullptr;
        curl_library().get_info(curl.get(), CURLINFO_EFFECTIVE_URL, &url);
        return url != nullptr ? url : "";
    }

    std::string header(const char* name) const {
        curl_header* found = nullptr;
        return curl_library().header(curl.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
    }
};

std::size_t pass_bytes_on(const char* bytes, std::size_t /*one*/, std::size_t size, Transfer* transfer) {
    try {
        const long status = transfer->status();
        if (status / 100 == 2) {
            const std::uint64_t start = status == partial_content ? transfer->requested_offset : 0;
            (*transfer->receive)({bytes, size}, start + transfer->received);
            transfer->received += size;
        }
        return size;
    } catch (...) {
        transfer->exception = std::current_exception();
        return 0;
    }
}

/// libcurl calls this at least once a second, also while nothing arrives.
int should_abort(const Transfer* transfer, curl_off_t /*download_size*/, curl_off_t /*downloaded*/,
                 curl_off_t /*upload_size*/, curl_off_t /*uploaded*/) {
    return transfer->stop.stop_requested() ? 1 : 0;
}

} // namespace

HttpOutcome http_get(const HttpRequest& request, const HttpReceiver& receive, const Monitor& monitor) {
    monitor.throw_if_stopped();
    Transfer transfer{.receive = &receive, .stop = monitor.stop, .requested_offset = request.offset};
    const auto set = [&](CURLoption option, auto value) {
        curl_library().set_option(transfer.curl.get(), option, value);
    };
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_USERAGENT, fmt::format("verbena/{}", version()).c_str());
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, 10L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(request.patience.count()));
    set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(request.patience.count()));
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_WRITEFUNCTION, pass_bytes_on);
    set(CURLOPT_WRITEDATA, &transfer);
    set(CURLOPT_XFERINFOFUNCTION, should_abort);
    set(CURLOPT_XFERINFODATA, &transfer);
    set(CURLOPT_NOPROGRESS, 0L);
    // Unlike the curl program, the library does not look at this by itself.
    if (const std::optional<std::string> certificates = environment("SSL_CERT_FILE")) {
        set(CURLOPT_CAINFO, certificates->c_str());
    }
    if (request.bearer_token) {
        set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        set(CURLOPT_XOAUTH2_BEARER, request.bearer_token->c_str());
    }
    if (request.offset > 0) {
        set(CURLOPT_RANGE, fmt::format("{}-", request.offset).c_str());
    }

    const CURLcode result = curl_library().perform(transfer.curl.get());
    if (transfer.exception) {
        std::rethrow_exception(transfer.exception);
    }
    monitor.throw_if_stopped();
    return {.status = transfer.status(),
            .url = transfer.last_url(),
            .error_code = transfer.header("X-Error-Code"),
            .error_message = transfer.header("X-Error-Message"),
            .network_failure = result == CURLE_OK ? "" : curl_library().describe(result)};
}

std::string resolve_link(const std::string& base, const std::string& link) {
    const CurlLibrary& curl = curl_library();
    const std::unique_ptr<CURLU, decltype(curl.free_url)> url(curl.new_url(), curl.free_url);
    char* resolved = nullptr;
    if (curl.set_url(url.get(), CURLUPART_URL, base.c_str(), 0) != CURLUE_OK ||
        curl.set_url(url.get(), CURLUPART_URL, link.c_str(), 0) != CURLUE_OK ||
        curl.get_url(url.get(), CURLUPART_URL, &resolved, 0) != CURLUE_OK) {
        return {};
    }
    return std::unique_ptr<char, decltype(curl.free_text)>(resolved, curl.free_text).get();
}

} // namespace verbena
