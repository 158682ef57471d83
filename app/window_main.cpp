#include "app/window/launch.h"

#include <curl/curl.h>

int main(int argc, char** argv) {
    // The window links libcurl, so that a request never finds it missing, and the packages come to include it.
    curl_global_init(CURL_GLOBAL_DEFAULT);
    return schedlab::launchWindow(argc, argv);
}
