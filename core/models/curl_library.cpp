#include "models/curl_library.h"

#include "base/error.h"
#include "platform/libraries.h"

namespace verbena {
namespace {

CurlLibrary load_curl() {
    const SharedLibrary library(library_name("curl", 4));
    const auto find = [&library](auto& function, const char* name) {
        if (!library.find(function, name)) {
            throw Error(phrase("Downloading needs libcurl 7.85 or newer; install the package libcurl4."));
        }
    };
    CurlLibrary curl{};
    find(curl.init, "curl_easy_init");
    find(curl.cleanup, "curl_easy_cleanup");
    find(curl.set_option, "curl_easy_setopt");
    find(curl.perform, "curl_easy_perform");
    find(curl.get_info, "curl_easy_getinfo");
    find(curl.header, "curl_easy_header");
    find(curl.describe, "curl_easy_strerror");
    find(curl.new_url, "curl_url");
    find(curl.set_url, "curl_url_set");
    find(curl.get_url, "curl_url_get");
    find(curl.free_url, "curl_url_cleanup");
    find(curl.free_text, "curl_free");
    return curl;
}

} // namespace

const CurlLibrary& curl_library() {
    static const CurlLibrary curl = load_curl();
    return curl;
}

} // namespace verbena
