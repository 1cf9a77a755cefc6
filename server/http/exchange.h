// HTTP requests and responses as plain values, so that few files need Beast.
#pragma once

#include <map>
#include <string>

namespace troupe::http {

using Headers = std::map<std::string, std::string>;  ///< By their names in lower case.

struct Request {
  std::string method;
  std::string path;  ///< Decoded, as is the query.
  std::map<std::string, std::string> query;
  Headers headers;
  std::string body;

  /// Empty if there is none.
  [[nodiscard]] std::string_view header(const std::string& name) const {
    const auto found = headers.find(name);
    return found != headers.end() ? std::string_view(found->second) : "";
  }
};

struct Response {
  unsigned status = 200;
  Headers headers;
  std::string body;
};

}  // namespace troupe::http
