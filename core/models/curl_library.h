// libcurl, loaded when the first request is made. Linking it, with the thirty libraries behind it, would double the
// time that every command takes to start.
#pragma once

#include <curl/curl.h>

namespace verbena {

struct CurlLibrary {
    decltype(&curl_easy_init) init;
    decltype(&curl_easy_cleanup) cleanup;
    decltype(&curl_easy_setopt) set_option;
    decltype(&curl_easy_perform) perform;
    decltype(&curl_easy_getinfo) get_info;
    decltype(&curl_easy_header) header;
    decltype(&curl_easy_strerror) describe;
    decltype(&curl_url) new_url;
    decltype(&curl_url_set) set_url;
    decltype(&curl_url_get) get_url;
    decltype(&curl_url_cleanup) free_url;
    decltype(&curl_free) free_text;
};

const CurlLibrary& curl_library();

} // namespace verbena
