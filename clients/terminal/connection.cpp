#include "clients/terminal/connection.h"

#include <stdexcept>

#include <fmt/core.h>

namespace troupe {
namespace {

/// gRPC tells a failed handshake from a server that is down only in its prose.
const char* advice_on(const grpc::Status& status, const client::Options& options) {
  if (status.error_code() == grpc::UNAUTHENTICATED)
    return "\nGive its token with --admin-token-file.";
  if (status.error_code() != grpc::UNAVAILABLE) return "";
  return options.authorities
             ? "\nIf it is running, check that it has TLS, and that --tls-ca has its authority."
             : "\nIf it is running with TLS, give --tls or --tls-ca.";
}

}  // namespace

void Server::fail() const {
  const grpc::StatusCode code = status_.error_code();
  const bool has_answered = code != grpc::UNAVAILABLE && code != grpc::DEADLINE_EXCEEDED;
  throw std::runtime_error(
      fmt::format("{}{}{}", has_answered ? "the server at " + options_.address + " refused: " : "",
                  screen_.flow(status_.error_message()), advice_on(status_, options_)));
}

}  // namespace troupe
