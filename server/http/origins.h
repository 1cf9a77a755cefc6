// Which web pages may call the server.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/http/exchange.h"

namespace troupe::http {

/// As a browser would send it. Empty unless it is a scheme and a host, with perhaps a port.
std::optional<std::string> normal_origin(std::string_view text);

class Origins {
 public:
  /// `address` is where the server listens. With `needs_no_token`, it answers only to names of the
  /// loopback address, since a foreign page could make its own name resolve to that.
  Origins(const std::vector<std::string>& allowed, const std::string& address, bool needs_no_token);

  /// Throws a `Failure` unless the request is from no page, from ours or from an allowed one.
  void check(const Request& request) const;

  /// What lets an allowed page read the response.
  [[nodiscard]] Headers headers_for(const Request& request) const;

 private:
  std::set<std::string, std::less<>> allowed_;
  std::string own_host_;
  bool needs_no_token_;
};

}  // namespace troupe::http
