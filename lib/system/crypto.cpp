#include "system/crypto.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <sys/random.h>
#include <unistd.h>

#include <array>
#include <memory>

namespace sheaf {
namespace {

using Hash = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

Digest to_digest(const Hash& hash) {
  return {fmt::format("{:02x}", fmt::join(hash, ""))};
}

}  // namespace

std::string random_name(std::size_t length) {
  constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
  std::string name(length, '\0');
  if (getentropy(name.data(), length) != 0) fail_with_errno("cannot get random bytes");
  for (char& letter : name) letter = alphabet[letter & 31];
  return name;
}

Digest sha256(std::string_view bytes) {
  Hash hash{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), hash.data());
  return to_digest(hash);
}

Digest sha256_of_file(const Path& path) {
  const Descriptor file = open_file(path, O_RDONLY);
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), &EVP_MD_CTX_free);
  EVP_DigestInit(context.get(), EVP_sha256());
  std::array<char, 65536> block;
  while (const ssize_t count = read(file.get(), block.data(), block.size())) {
    if (count < 0) fail_with_errno(path.string());
    EVP_DigestUpdate(context.get(), block.data(), count);
  }
  Hash hash{};
  EVP_DigestFinal(context.get(), hash.data(), nullptr);
  return to_digest(hash);
}

}  // namespace sheaf
