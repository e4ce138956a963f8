#include "models/curl_library.h"

#include "base/error.h"

#include <dlfcn.h>

namespace verbena {
namespace {

CurlLibrary load_curl() {
    void* library = ::dlopen("libcurl.so.4", RTLD_NOW);
    const auto find = [library]<typename Function>(Function& function, const char* name) {
        function = library != nullptr ? reinterpret_cast<Function>(::dlsym(library, name)) : nullptr;
        if (function == nullptr) {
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
    return curl;
}

} // namespace

const CurlLibrary& curl_library() {
    static const CurlLibrary curl = load_curl();
    return curl;
}

} // namespace verbena
