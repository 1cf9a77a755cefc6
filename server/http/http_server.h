// Serves the API and the browser client over HTTP/1.1.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/gate/tls_identity.h"

namespace troupe {

class Gate;

struct HttpOptions {
  std::string address;               ///< `host:port`, where port 0 picks a free one.
  std::vector<std::string> origins;  ///< Those of the foreign pages that may call.
  std::string site;                  ///< A folder to serve in place of the browser client.
  std::uint64_t connections = 10'000;
  std::uint64_t patience = 10;  ///< Seconds for a head to come, or for a small body to come or go.
};

class HttpServer {
 public:
  /// Throws if it cannot listen.
  HttpServer(Gate& gate, const HttpOptions& options, const std::optional<TlsIdentity>& tls = {});

  /// Ends the streams, and sends the responses that are ready. Drain the gate first.
  ~HttpServer();

  /// With the port that was picked.
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  std::string address_;
};

}  // namespace troupe
