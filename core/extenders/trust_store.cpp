#include "core/extenders/trust_store.h"

#include <filesystem>

namespace schedlab {

const std::string& systemAuthoritiesFile() {
    static const std::string file = [] {
        // Debian and Ubuntu; Fedora; openSUSE; macOS and Alpine.
        for (const char* path :
             {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
              "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"})
            if (std::error_code ignored; std::filesystem::exists(path, ignored))
                return path;
        return "";
    }();
    return file;
}

} // namespace schedlab
