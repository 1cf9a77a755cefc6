// Tells who could reach an address. Each is `HOST:PORT`.
#pragma once

#include <string>

namespace troupe {

/// Without the brackets of an IPv6 address.
std::string host_in(const std::string& address);

/// Whether all that its host resolves to is this machine's loopback.
bool is_loopback(const std::string& address);

/// Where this machine reaches a server that listens there, which may be on all its addresses.
std::string own_side_of(const std::string& address);

/// The same host, at the port that was picked for it.
std::string with_port(const std::string& address, int port);

}  // namespace troupe
