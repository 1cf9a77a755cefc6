// Where a server is, and how to be let in.
#pragma once

#include <optional>
#include <string>

namespace troupe {

struct Endpoint {
  std::string address;
  std::string token;
  /// Set for TLS: the certificates to trust in PEM or, if empty, those that the system trusts.
  std::optional<std::string> authorities;
};

}  // namespace troupe
