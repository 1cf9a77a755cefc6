#include "server/gate/tls_identity.h"

#include <memory>
#include <stdexcept>

#include <openssl/pem.h>

namespace troupe {
namespace {

template <typename Object>
std::shared_ptr<Object> read_pem(const std::string& text,
                                 Object* (*read)(BIO*, Object**, pem_password_cb*, void*),
                                 void (*release)(Object*)) {
  const std::shared_ptr<BIO> source(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())),
                                    BIO_free);
  const auto no_password = [](char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) {
    return -1;
  };
  return {read(source.get(), nullptr, no_password, nullptr), release};
}

}  // namespace

void check_identity(const TlsIdentity& identity) {
  const auto certificate = read_pem(identity.certificates, PEM_read_bio_X509, X509_free);
  const auto key = read_pem(identity.key, PEM_read_bio_PrivateKey, EVP_PKEY_free);
  if (!certificate) throw std::runtime_error("--tls-cert: the file has no certificate in PEM");
  if (!key)
    throw std::runtime_error("--tls-key: the file has no private key in PEM without a password");
  if (X509_check_private_key(certificate.get(), key.get()) != 1)
    throw std::runtime_error("--tls-key: it is not the key of the certificate");
}

}  // namespace troupe
