#include "clients/terminal/connection.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

namespace troupe {
namespace {

/// gRPC tells a failed handshake from a server that is down only in its prose.
const char* advice_on(const grpc::Status& status, const Endpoint& endpoint) {
  if (status.error_code() == grpc::UNAUTHENTICATED)
    return "\nGive its token with --admin-token-file.";
  if (status.error_code() != grpc::UNAVAILABLE) return "";
  return endpoint.authorities
             ? "\nIf it is running, check that it has TLS, and that --tls-ca has its authority."
             : "\nIf it is running with TLS, give --tls or --tls-ca.";
}

}  // namespace

Server::Server(Endpoint endpoint, Screen screen) : endpoint_(std::move(endpoint)), screen_(screen) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetMaxReceiveMessageSize(-1);  // Passing time can bring a thousand turns.
  const auto credentials = endpoint_.authorities ? grpc::SslCredentials({*endpoint_.authorities})
                                                 : grpc::InsecureChannelCredentials();
  stub_ = v1::TroupeService::NewStub(
      grpc::CreateCustomChannel(endpoint_.address, credentials, arguments));
}

void Server::prepare(grpc::ClientContext& context) const {
  context.set_deadline(std::chrono::system_clock::now() + deadline);
  if (!endpoint_.token.empty()) context.AddMetadata("authorization", "Bearer " + endpoint_.token);
  // A malformed id is for the server to refuse, and could not travel in a header.
  const auto is_printable = [](char byte) { return byte > ' ' && byte <= '~'; };
  if (!community_.empty() && std::ranges::all_of(community_, is_printable))
    context.AddMetadata("troupe-community", community_);
}

void Server::fail() const {
  throw std::runtime_error(
      fmt::format("the server at {} {}: {}{}", endpoint_.address,
                  status_.error_code() == grpc::UNAVAILABLE ? "is unavailable" : "refused",
                  screen_.flow(status_.error_message()), advice_on(status_, endpoint_)));
}

}  // namespace troupe
