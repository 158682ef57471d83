#pragma once

#include "core/live/kubeconfig.h"

#include <QSslError>

class QNetworkReply;

namespace schedlab::live {

/// Says what went wrong with a reply that has ended and is not a whole 200.
Failure failureOf(const QNetworkReply& reply, const QByteArray& body, const QList<QSslError>& tlsErrors,
                  const Endpoint& endpoint);

/// A server's text as one short line that is safe on a terminal.
std::string plainLine(const QString& text);

} // namespace schedlab::live
