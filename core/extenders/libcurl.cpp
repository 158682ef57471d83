#include "core/extenders/libcurl.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <stdexcept>

namespace schedlab {
namespace {

void* orRefuse(void* loaded) {
    if (!loaded)
        throw std::runtime_error(fmt::format("requests need libcurl, which cannot be loaded: {}", ::dlerror()));
    return loaded;
}

Libcurl loadLibcurl() {
    void* library = orRefuse(::dlopen(SCHEDLAB_LIBCURL, RTLD_LAZY));
    const auto find = [library]<typename Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(orRefuse(::dlsym(library, name)));
    };
    Libcurl curl{};
    find(curl.easyCleanup, "curl_easy_cleanup");
    find(curl.easyGetinfo, "curl_easy_getinfo");
    find(curl.easyInit, "curl_easy_init");
    find(curl.easyPerform, "curl_easy_perform");
    find(curl.easyReset, "curl_easy_reset");
    find(curl.easySetopt, "curl_easy_setopt");
    find(curl.easyStrerror, "curl_easy_strerror");
    find(curl.free, "curl_free");
    find(curl.multiAddHandle, "curl_multi_add_handle");
    find(curl.multiCleanup, "curl_multi_cleanup");
    find(curl.multiInfoRead, "curl_multi_info_read");
    find(curl.multiInit, "curl_multi_init");
    find(curl.multiRemoveHandle, "curl_multi_remove_handle");
    find(curl.multiSetopt, "curl_multi_setopt");
    find(curl.multiSocketAction, "curl_multi_socket_action");
    find(curl.slistAppend, "curl_slist_append");
    find(curl.slistFreeAll, "curl_slist_free_all");
    find(curl.url, "curl_url");
    find(curl.urlCleanup, "curl_url_cleanup");
    find(curl.urlGet, "curl_url_get");
    find(curl.urlSet, "curl_url_set");
    return curl;
}

} // namespace

const Libcurl& libcurl() {
    static const Libcurl curl = loadLibcurl();
    return curl;
}

} // namespace schedlab
