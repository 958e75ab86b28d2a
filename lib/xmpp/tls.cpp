#include "xmpp/tls.h"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <array>

#include "xmpp/fingerprint.h"

namespace sheaf {
namespace {

std::string digest_of(const X509* certificate) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) != 1) return {};
  return fmt::format("{:02X}", fmt::join(digest, ":"));
}

}  // namespace

std::string fingerprint_of(const Path& certificate) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> file(BIO_new_file(certificate.c_str(), "r"), &BIO_free);
  const std::unique_ptr<X509, decltype(&X509_free)> read(
      file ? PEM_read_bio_X509(file.get(), nullptr, nullptr, nullptr) : nullptr, &X509_free);
  if (!read) fail("{} cannot be read as a PEM certificate", certificate.string());
  return digest_of(read.get());
}

Tls::Tls(gloox::TLSHandler* handler, const Address& address)
    : TLSBase(handler, address.domain), trusted_(address.fingerprint) {
  const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_client_method()),
                                                                  &SSL_CTX_free);
  SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
  SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_cert_verify_callback(context.get(), &verify, this);
  if (address.ca_file.empty()) {
    SSL_CTX_set_default_verify_paths(context.get());
  } else if (SSL_CTX_load_verify_file(context.get(), address.ca_file.c_str()) != 1) {
    fail("{} cannot be read as a PEM certificate", address.ca_file.string());
  }
  ssl_.reset(SSL_new(context.get()));
  if (SSL_set1_host(ssl_.get(), m_server.c_str()) != 1) fail("\"{}\" is not a domain", m_server);
  SSL_set_tlsext_host_name(ssl_.get(), m_server.c_str());
  SSL_set_bio(ssl_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  SSL_set_connect_state(ssl_.get());
}

int Tls::verify(X509_STORE_CTX* chain, void* context) {
  Tls& self = *static_cast<Tls*>(context);
  self.shown_ = digest_of(X509_STORE_CTX_get0_cert(chain));
  return (!self.trusted_.empty() && self.shown_ == self.trusted_) || X509_verify_cert(chain) > 0 ? 1 : 0;
}

bool Tls::handshake() {
  ERR_clear_error();
  const int result = SSL_do_handshake(ssl_.get());
  const bool unfinished = SSL_get_error(ssl_.get(), result) == SSL_ERROR_WANT_READ;
  flush();
  if (unfinished) return true;
  m_secure = result == 1;
  if (const long verdict = SSL_get_verify_result(ssl_.get()); verdict != X509_V_OK) {
    fault_ = trusted_.empty()
                 ? fmt::format(
                       "the certificate of {} is not trusted ({}): if the shard signs its own, give "
                       "--ca-file, or trust its fingerprint in `sheaf play`",
                       m_server, X509_verify_cert_error_string(verdict))
                 : fmt::format(
                       "the certificate of {} has changed since you trusted it, so this may be an "
                       "impostor: ask the admin whether its fingerprint is now {}",
                       m_server, shown_);
  }
  m_handler->handleHandshakeResult(this, m_secure, m_certInfo);
  return m_secure;
}

bool Tls::encrypt(const std::string& data) {
  const bool written = m_secure && SSL_write(ssl_.get(), data.data(), static_cast<int>(data.size())) > 0;
  flush();
  return written;
}

int Tls::decrypt(const std::string& data) {
  BIO_write(SSL_get_rbio(ssl_.get()), data.data(), static_cast<int>(data.size()));
  if (!m_secure) handshake();
  std::array<char, 16384> block;
  for (std::size_t size = 0; m_secure && SSL_read_ex(ssl_.get(), block.data(), block.size(), &size) == 1;) {
    m_handler->handleDecryptedData(this, std::string(block.data(), size));
  }
  flush();
  return static_cast<int>(data.size());
}

void Tls::flush() {
  BIO* outgoing = SSL_get_wbio(ssl_.get());
  std::string bytes(BIO_ctrl_pending(outgoing), '\0');
  if (bytes.empty()) return;
  BIO_read(outgoing, bytes.data(), static_cast<int>(bytes.size()));
  m_handler->handleEncryptedData(this, bytes);
}

}  // namespace sheaf
