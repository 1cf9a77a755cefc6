// Serves a host over gRPC, with reflection and the standard health service.
#pragma once

#include <memory>
#include <string>

namespace troupe {

class Host;

class RpcServer {
 public:
  /// `address` is `host:port`, where port 0 picks a free one. Throws if it cannot listen there.
  RpcServer(Host& host, const std::string& address);

  /// Lets calls finish for a moment, and then cancels those that are left.
  ~RpcServer();

  /// With the port that was picked.
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  std::string address_;
};

}  // namespace troupe
