#include "clients/terminal/connection.h"

#include <stdexcept>

#include <fmt/core.h>

namespace troupe {

Server::Server(std::string address, Screen screen) : address_(std::move(address)), screen_(screen) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetMaxReceiveMessageSize(-1);  // Passing time can bring a thousand turns.
  stub_ = v1::TroupeService::NewStub(
      grpc::CreateCustomChannel(address_, grpc::InsecureChannelCredentials(), arguments));
}

void Server::fail() const {
  throw std::runtime_error(
      fmt::format("the server at {} {}: {}", address_,
                  status_.error_code() == grpc::UNAVAILABLE ? "is unavailable" : "refused",
                  screen_.flow(status_.error_message())));
}

}  // namespace troupe
