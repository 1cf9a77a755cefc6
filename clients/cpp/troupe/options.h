// Where a server is, and how to be let in.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace troupe::client {

struct Options {
  std::string address = "127.0.0.1:50051";
  std::string token;
  /// Set for TLS: the certificates to trust in PEM or, if empty, those that the system trusts.
  std::optional<std::string> authorities;
  /// For a whole call, with its retries.
  std::chrono::milliseconds timeout = std::chrono::seconds(30);
  /// Behind a proxy, the shard for calls that name no community.
  std::string shard;
};

}  // namespace troupe::client
