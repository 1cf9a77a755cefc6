// A server's certificate and its key.
#pragma once

#include <string>

namespace troupe {

/// Both are in PEM.
struct TlsIdentity {
  std::string certificates;  ///< Its own, and then any that lead to an authority.
  std::string key;
};

/// Throws with the cause, where gRPC would only fail to listen.
void check_identity(const TlsIdentity& identity);

}  // namespace troupe
