// Serves the API over gRPC, with reflection and the standard health service.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/gate/tls_identity.h"

namespace troupe {

class Gate;

class RpcServer {
 public:
  /// `address` is `host:port`, where port 0 picks a free one. Throws if it cannot listen there.
  RpcServer(Gate& gate, const std::string& address, const std::optional<TlsIdentity>& tls = {});

  /// Reports itself unhealthy, lets the calls that are under way finish, and ends the streams.
  ~RpcServer();

  /// With the port that was picked.
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  std::string address_;
};

/// Has what gRPC and Protobuf report go to the log, in its format.
void log_for_libraries();

}  // namespace troupe
