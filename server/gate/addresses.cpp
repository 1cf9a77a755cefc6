#include "server/gate/addresses.h"

#include <memory>

#include <netdb.h>
#include <netinet/in.h>

namespace troupe {
namespace {

bool is_loopback(const addrinfo& found) {
  if (found.ai_family == AF_INET6)
    return IN6_IS_ADDR_LOOPBACK(&reinterpret_cast<const sockaddr_in6*>(found.ai_addr)->sin6_addr);
  const std::uint32_t number =
      ntohl(reinterpret_cast<const sockaddr_in*>(found.ai_addr)->sin_addr.s_addr);
  return number >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

}  // namespace

std::string host_in(const std::string& address) {
  const std::string host = address.substr(0, address.rfind(':'));
  return host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host;
}

bool is_loopback(const std::string& address) {
  addrinfo* first = nullptr;
  if (getaddrinfo(host_in(address).c_str(), nullptr, nullptr, &first) != 0) return false;
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> all(first, freeaddrinfo);
  for (const addrinfo* found = first; found != nullptr; found = found->ai_next) {
    if (!is_loopback(*found)) return false;
  }
  return true;
}

std::string own_side_of(const std::string& address) {
  const std::string host = host_in(address);
  return host == "0.0.0.0" || host == "::" ? "127.0.0.1" + address.substr(address.rfind(':'))
                                           : address;
}

std::string with_port(const std::string& address, int port) {
  return address.substr(0, address.rfind(':') + 1) + std::to_string(port);
}

}  // namespace troupe
