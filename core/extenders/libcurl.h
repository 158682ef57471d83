#pragma once

#include <curl/curl.h>

namespace schedlab {

/// The functions of libcurl that we call.
struct Libcurl {
    decltype(&curl_easy_cleanup) easyCleanup;
    decltype(&curl_easy_getinfo) easyGetinfo;
    decltype(&curl_easy_init) easyInit;
    decltype(&curl_easy_perform) easyPerform;
    decltype(&curl_easy_reset) easyReset;
    decltype(&curl_easy_setopt) easySetopt;
    decltype(&curl_easy_strerror) easyStrerror;
    decltype(&curl_free) free;
    decltype(&curl_multi_add_handle) multiAddHandle;
    decltype(&curl_multi_cleanup) multiCleanup;
    decltype(&curl_multi_info_read) multiInfoRead;
    decltype(&curl_multi_init) multiInit;
    decltype(&curl_multi_remove_handle) multiRemoveHandle;
    decltype(&curl_multi_setopt) multiSetopt;
    decltype(&curl_multi_socket_action) multiSocketAction;
    decltype(&curl_slist_append) slistAppend;
    decltype(&curl_slist_free_all) slistFreeAll;
    decltype(&curl_url) url;
    decltype(&curl_url_cleanup) urlCleanup;
    decltype(&curl_url_get) urlGet;
    decltype(&curl_url_set) urlSet;
};

/// Loads the library on first use, because it and the thirty that it needs would take a third of the time of a small
/// command. Throws std::runtime_error when it cannot be loaded.
const Libcurl& libcurl();

} // namespace schedlab
