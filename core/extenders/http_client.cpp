#include "core/extenders/http_client.h"

#include "core/extenders/libcurl.h"
#include "core/extenders/trust_store.h"
#include "core/text/base64.h"

namespace schedlab {
namespace {

constexpr std::size_t largestReply = 256U << 20U;

using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

class ParsedUrl {
public:
    explicit ParsedUrl(const std::string& url) { set(CURLUPART_URL, url); }
    void set(CURLUPart part, const std::string& text) { libcurl().urlSet(m_url.get(), part, text.c_str(), 0); }
    std::string get(CURLUPart part, unsigned flags = 0) const {
        char* text = nullptr;
        libcurl().urlGet(m_url.get(), part, &text, flags);
        const std::unique_ptr<char, decltype(&curl_free)> owner(text, libcurl().free);
        return text ? text : "";
    }

private:
    std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> m_url{libcurl().url(), libcurl().urlCleanup};
};

std::size_t appendToReply(char* data, std::size_t /*one*/, std::size_t size, void* body) {
    return static_cast<std::string*>(body)->append(data, size).size() > largestReply ? 0 : size;
}

int isStopRequested(void* stop, curl_off_t /*toReceive*/, curl_off_t /*received*/, curl_off_t /*toSend*/,
                    curl_off_t /*sent*/) {
    return static_cast<const std::stop_token*>(stop)->stop_requested();
}

/// The data wins over the file.
void setPem(CURL* curl, CURLoption fileOption, const std::string& file, CURLoption dataOption,
            const std::string& data) {
    std::string pem = decodeBase64(data).value_or("");
    curl_blob blob{pem.data(), pem.size(), CURL_BLOB_COPY};
    if (!pem.empty())
        libcurl().easySetopt(curl, dataOption, &blob);
    else if (!file.empty())
        libcurl().easySetopt(curl, fileOption, file.c_str());
}

void setTls(CURL* curl, const config::Extender& extender) {
    const config::ExtenderTls tls = extender.tls.value_or(config::ExtenderTls());
    const bool hasAuthority = !tls.caFile.empty() || !tls.caData.empty();
    setPem(curl, CURLOPT_CAINFO, tls.caFile, CURLOPT_CAINFO_BLOB, tls.caData);
    setPem(curl, CURLOPT_SSLCERT, tls.certFile, CURLOPT_SSLCERT_BLOB, tls.certData);
    setPem(curl, CURLOPT_SSLKEY, tls.keyFile, CURLOPT_SSLKEY_BLOB, tls.keyData);
    if (hasAuthority)
        libcurl().easySetopt(curl, CURLOPT_CAPATH, nullptr);
    else if (!systemAuthoritiesFile().empty())
        libcurl().easySetopt(curl, CURLOPT_CAINFO, systemAuthoritiesFile().c_str());
    // As in kube-scheduler, enableHTTPS without an authority trusts any server.
    if (tls.insecure || (extender.enableHttps && !hasAuthority)) {
        libcurl().easySetopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
        libcurl().easySetopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
    }
}

std::string describeFailure(CURLcode code, const char* detail, const std::string& address) {
    if (code == CURLE_OPERATION_TIMEDOUT)
        return "context deadline exceeded (Client.Timeout exceeded while awaiting headers)";
    if (code == CURLE_COULDNT_CONNECT)
        return fmt::format("dial tcp {}: connect: connection refused", address);
    if (code == CURLE_GOT_NOTHING)
        return "EOF";
    if (code == CURLE_WRITE_ERROR)
        return fmt::format("the reply is larger than {} MiB", largestReply >> 20U);
    return *detail ? detail : libcurl().easyStrerror(code);
}

} // namespace

HttpReply HttpClient::post(const config::Extender& extender, const std::string& url, const std::string& body) {
    HttpReply reply;
    if (!url.starts_with("http://") && !url.starts_with("https://")) {
        reply.failure = fmt::format("Post \"{}\": unsupported protocol scheme", url);
        return reply;
    }
    if (!m_handle)
        m_handle = {libcurl().easyInit(), libcurl().easyCleanup};
    CURL* curl = m_handle.get();
    ParsedUrl target(url);
    const std::string host = target.get(CURLUPART_HOST);
    const std::string address = host + ":" + target.get(CURLUPART_PORT, CURLU_DEFAULT_PORT);
    const CurlList headers(
        libcurl().slistAppend(libcurl().slistAppend(nullptr, "Content-Type: application/json"), "Expect:"),
        libcurl().slistFreeAll);
    // To check the certificate against another name, ask for that name and connect to the address all the same.
    const CurlList route(libcurl().slistAppend(nullptr, ("::" + address).c_str()), libcurl().slistFreeAll);
    if (extender.tls && !extender.tls->serverName.empty() && url.starts_with("https")) {
        target.set(CURLUPART_HOST, extender.tls->serverName);
        libcurl().slistAppend(headers.get(), ("Host: " + address).c_str());
        libcurl().easySetopt(curl, CURLOPT_CONNECT_TO, route.get());
    }
    if (host == "localhost" || host.starts_with("127.") || host == "[::1]")
        libcurl().easySetopt(curl, CURLOPT_PROXY, "");
    const auto timeout = extender.httpTimeout.count() > 0 ? extender.httpTimeout : config::defaultExtenderTimeout;
    std::array<char, CURL_ERROR_SIZE> detail{};
    libcurl().easySetopt(curl, CURLOPT_URL, target.get(CURLUPART_URL).c_str());
    libcurl().easySetopt(curl, CURLOPT_HTTPHEADER, headers.get());
    libcurl().easySetopt(curl, CURLOPT_POSTFIELDS, body.c_str());
    libcurl().easySetopt(curl, CURLOPT_TIMEOUT_MS, long{std::chrono::ceil<std::chrono::milliseconds>(timeout).count()});
    libcurl().easySetopt(curl, CURLOPT_NOSIGNAL, 1L);
    libcurl().easySetopt(curl, CURLOPT_ERRORBUFFER, detail.data());
    libcurl().easySetopt(curl, CURLOPT_WRITEFUNCTION, appendToReply);
    libcurl().easySetopt(curl, CURLOPT_WRITEDATA, &reply.body);
    libcurl().easySetopt(curl, CURLOPT_NOPROGRESS, 0L);
    libcurl().easySetopt(curl, CURLOPT_XFERINFOFUNCTION, isStopRequested);
    libcurl().easySetopt(curl, CURLOPT_XFERINFODATA, &m_stop);
    setTls(curl, extender);

    const auto start = std::chrono::steady_clock::now();
    const CURLcode code = libcurl().easyPerform(curl);
    reply.elapsed = std::chrono::ceil<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
    long status = 0;
    if (code == CURLE_OK)
        libcurl().easyGetinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    else
        reply = {
            0, {}, fmt::format("Post \"{}\": {}", url, describeFailure(code, detail.data(), address)), reply.elapsed};
    reply.status = static_cast<int>(status);
    libcurl().easyReset(curl);
    return reply;
}

} // namespace schedlab
