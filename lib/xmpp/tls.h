#pragma once

#include <gloox/tlsbase.h>
#include <openssl/ssl.h>

#include <memory>

#include "xmpp/connection.h"

namespace sheaf {

/// TLS for gloox that always verifies the server. gloox's own stops at 1.2 and ignores the authorities given.
class Tls final : public gloox::TLSBase {
 public:
  Tls(gloox::TLSHandler* handler, const Address& address);

  /// Why the handshake failed.
  const std::string& fault() const { return fault_; }
  /// Of the certificate that the server showed.
  const std::string& fingerprint() const { return shown_; }

  bool handshake() override;
  bool encrypt(const std::string& data) override;
  int decrypt(const std::string& data) override;

  // A Tls serves one connection, and the constructor has set it up.
  bool init(const std::string& /*key*/, const std::string& /*certificates*/,
            const gloox::StringList& /*authorities*/) override {
    return true;
  }
  void cleanup() override {}
  void setCACerts(const gloox::StringList& /*authorities*/) override {}
  void setClientCert(const std::string& /*key*/, const std::string& /*certificates*/) override {}

 private:
  static int verify(X509_STORE_CTX* chain, void* context);
  void flush();

  std::unique_ptr<SSL, decltype(&SSL_free)> ssl_{nullptr, &SSL_free};
  std::string trusted_;
  std::string shown_;
  std::string fault_;
};

}  // namespace sheaf
