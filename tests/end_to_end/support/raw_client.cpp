#include "tests/end_to_end/support/raw_client.h"

#include <array>
#include <stdexcept>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace troupe::test {

RawClient::RawClient(const std::string& address)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const auto port = static_cast<std::uint16_t>(std::stoi(address.substr(address.rfind(':') + 1)));
  const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (socket_ < 0 ||
      connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0)
    throw std::runtime_error("cannot connect to " + address);
}

RawClient::~RawClient() { close(socket_); }

bool RawClient::send(const std::string& bytes) const {
  return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

std::string RawClient::read(const std::string& until) const {
  std::string all;
  std::array<char, 4096> block{};
  while (until.empty() || all.find(until) == std::string::npos) {
    const ssize_t size = recv(socket_, block.data(), block.size(), 0);
    if (size <= 0) break;
    all.append(block.data(), static_cast<std::size_t>(size));
  }
  return all;
}

bool RawClient::hears_within(int milliseconds) const {
  pollfd wanted{.fd = socket_, .events = POLLIN};
  return poll(&wanted, 1, milliseconds) > 0;
}

}  // namespace troupe::test
