#pragma once

#include "core/live/endpoint.h"
#include "core/live/http.h"

namespace schedlab::live {

/// Says what went wrong with a reply that has ended and is not a whole 200. `authorization` is kept out of the message.
Failure failureOf(const HttpResult& result, const QByteArray& body, const QByteArray& authorization,
                  const Endpoint& endpoint, bool usesProxy);

/// A server's text as one short line that is safe on a terminal.
std::string plainLine(const QString& text);

} // namespace schedlab::live
